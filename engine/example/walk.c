/* Loads a map, walks ahead for three seconds, opening any door on the way, and saves the view.
 *
 *     enfilade-example MAP OUT.ppm
 */
#include <enfilade.h>

#include <stdio.h>

enum { FRAMES_PER_SECOND = 60, SECONDS = 3 };

static bool write_ppm(const EnfiladeFrame *frame, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    fprintf(file, "P6 %d %d 255\n", frame->width, frame->height);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            uint32_t pixel = frame->pixels[y * frame->stride + x];
            const uint8_t rgb[] = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel};
            fwrite(rgb, 1, sizeof rgb, file);
        }
    }
    bool is_written = !ferror(file);
    return fclose(file) == 0 && is_written;
}

/* A game would read its controls, and show the frame, each time round. */
static bool play(Enfilade *engine, EnfiladeFrame *frame) {
    for (int i = 0; i < SECONDS * FRAMES_PER_SECOND; i++) {
        const char *used = enfilade_use(engine);
        if (used)
            printf("used %s\n", used);
        EnfiladeControls controls = {.forward = 1};
        if (!enfilade_advance(engine, &controls, 1.0 / FRAMES_PER_SECOND) ||
            !enfilade_draw(engine, 320, 180, 90, ENFILADE_DRAW_LIVE, frame))
            return false;
    }
    EnfiladeCamera camera = enfilade_camera(engine);
    if (camera.sector)
        printf("in %s at %.1f, %.1f, %.1f\n", camera.sector, camera.x, camera.y, camera.z);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: enfilade-example MAP OUT.ppm\n", stderr);
        return 2;
    }
    Enfilade *engine = enfilade_new(0);
    EnfiladeFrame frame;
    int status = 2;
    if (!enfilade_load(engine, argv[1]) || !play(engine, &frame))
        fprintf(stderr, "%s\n", enfilade_error(engine));
    else if (!write_ppm(&frame, argv[2]))
        perror(argv[2]);
    else
        status = 0;
    enfilade_free(engine);
    return status;
}
