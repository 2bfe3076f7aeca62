#include "formats/export/plan/plan.h"

#include "formats/base/error.h"
#include "formats/export/plan/layers.h"
#include "formats/texture/png_file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

/* 216 dots an inch. */
enum { PIXELS_A_POINT = 3 };

static cairo_status_t append_bytes(void *out, const unsigned char *data, unsigned int size) {
    g_string_append_len(out, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

static bool draw(PlanSheet *sheet, cairo_surface_t *surface, const Progress *progress,
                 GError **error) {
    cairo_t *cairo = cairo_create(surface);
    sheet_start(sheet, cairo);
    guint count = sheet->drawings.list->len;
    bool goes_on = true;
    for (sheet->drawing = 0; goes_on && sheet->drawing < count; sheet->drawing++) {
        plan_draw_geometry(sheet);
        plan_draw_labels(sheet);
        goes_on = progress_step(progress, 0, 1, sheet->drawing + 1, count + 1, error);
    }
    plan_draw_title_block(sheet);
    sheet_finish(sheet);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return goes_on && (status == CAIRO_STATUS_SUCCESS ||
                       error_set(error, ENFILADE_ERROR_REFUSED, "the plan cannot be drawn: %s",
                                 cairo_status_to_string(status)));
}

static GBytes *write_svg(const Space *space, const Progress *progress, GError **error) {
    g_auto(PlanSheet) sheet = sheet_lay_out(space);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) text = sheet.svg_text = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_bytes, out, sheet.size.x, sheet.size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    bool is_drawn = draw(&sheet, surface, progress, error);
    cairo_surface_destroy(surface);
    if (!is_drawn)
        return NULL;
    g_string_insert(out, g_strrstr(out->str, "</svg>") - out->str, text->str);
    return g_string_free_to_bytes(g_steal_pointer(&out));
}

static GBytes *write_pdf(const Space *space, const Progress *progress, GError **error) {
    g_auto(PlanSheet) sheet = sheet_lay_out(space);
    g_autoptr(GString) out = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, out, sheet.size.x, sheet.size.y);
    /* With no date, the same map gives the same file. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Enfilade");
    bool is_drawn = draw(&sheet, surface, progress, error);
    cairo_surface_destroy(surface);
    return is_drawn ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

static GBytes *write_png(const Space *space, const Progress *progress, GError **error) {
    g_auto(PlanSheet) sheet = sheet_lay_out(space);
    int width = (int)sheet.size.x * PIXELS_A_POINT, height = (int)sheet.size.y * PIXELS_A_POINT;
    g_autofree uint32_t *pixels = g_new0(uint32_t, (gsize)width * height);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, width, height, width * (int)sizeof *pixels);
    cairo_surface_set_device_scale(surface, PIXELS_A_POINT, PIXELS_A_POINT);
    bool is_drawn = draw(&sheet, surface, progress, error);
    cairo_surface_destroy(surface);
    return is_drawn ? png_file_encode_rgb(pixels, width, height, width) : NULL;
}

const ExportFormat export_format_svg = {"Plan as SVG", ".svg", write_svg};
const ExportFormat export_format_pdf = {"Plan as PDF", ".pdf", write_pdf};
const ExportFormat export_format_png = {"Plan as PNG", ".png", write_png};
