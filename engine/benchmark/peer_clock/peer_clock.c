/* Loaded into dsda-doom ahead of SDL, so that it shows nothing and says what each frame cost.
 *
 * dsda-doom draws a frame in 8 bits, converts it with SDL_LowerBlit(), and presents it. The time
 * from one present to the next conversion is therefore one tic of the game and one frame drawn. */
#include <SDL.h>
#include <stdio.h>
#include <time.h>

static double cpu_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* The parameters have SDL's names, and are there to match its declarations. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

int SDL_LowerBlit(SDL_Surface *src, SDL_Rect *srcrect, SDL_Surface *dst, SDL_Rect *dstrect) {
    printf("\nclock-stop %f %dx%d\n", cpu_milliseconds(), src->w, src->h);
    return 0;
}

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    return 0;
}

int SDL_RenderClear(SDL_Renderer *renderer) {
    return 0;
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    return 0;
}

void SDL_Delay(Uint32 ms) {
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    printf("\nclock-start %f\n", cpu_milliseconds());
}

// NOLINTEND(misc-unused-parameters)
