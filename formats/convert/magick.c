#include "formats/convert/magick.h"

#include "formats/base/error.h"

#include <magick/MagickCore.h>
#include <pthread.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, DestroyImageList)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImageInfo, DestroyImageInfo)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExceptionInfo, DestroyExceptionInfo)

static void start_library(void) {
    MagickCoreGenesis(NULL, MagickFalse);
    /* Images are already shared among threads. */
    SetMagickResourceLimit(ThreadResource, 1);
}

static GdkPixbuf *export_upright(const Image *stored, ExceptionInfo *exception) {
    bool is_turned = stored->orientation > TopLeftOrientation;
    g_autoptr(Image) turned =
        is_turned ? AutoOrientImage(stored, stored->orientation, exception) : NULL;
    const Image *image = is_turned ? turned : stored;
    if (!image)
        return NULL;
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, (int)image->columns, (int)image->rows);
    /* "P" pads with zeros, and an alpha of zero throughout counts as none. */
    bool is_exported = pixbuf && ExportImagePixels(image, 0, 0, image->columns, image->rows,
                                                   image->matte ? "RGBA" : "RGBP", CharPixel,
                                                   gdk_pixbuf_get_pixels(pixbuf), exception);
    return is_exported ? g_steal_pointer(&pixbuf) : NULL;
}

GdkPixbuf *magick_decode(ImageKind kind, ByteView file, GError **error) {
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, start_library);
    g_autoptr(ExceptionInfo) exception = AcquireExceptionInfo();
    g_autoptr(ImageInfo) request = AcquireImageInfo();
    /* The prefix chooses the reader, which would otherwise be guessed from the content. */
    g_snprintf(request->filename, sizeof request->filename, "%s:", image_kind_name(kind));
    request->number_scenes = 1;
    SetImageOption(request, "bmp:ignore-filesize", "true");
    g_autoptr(Image) image = BlobToImage(request, file.data, file.size, exception);
    GdkPixbuf *pixbuf = image ? export_upright(image, exception) : NULL;
    if (!pixbuf && exception->reason) {
        /* What follows the cause is a place in the library's source. */
        g_autofree char *cause = g_strndup(exception->reason, strcspn(exception->reason, "`@"));
        error_set(error, ENFILADE_ERROR_INVALID, "%s", g_strchomp(cause));
    }
    return pixbuf;
}
