#include "formats/convert/report.h"

#include "formats/convert/image_file.h"
#include "formats/convert/original.h"

static void item_free(void *data) {
    ConvertItem *item = data;
    g_free(item->name);
    g_free(item->path);
    g_free(item->output);
    g_clear_error(&item->error);
    record_unref(item->previous);
    record_unref(item->texture);
    g_free(item);
}

ConvertReport *convert_report_new(void) {
    ConvertReport *report = g_new0(ConvertReport, 1);
    report->items = g_ptr_array_new_with_free_func(item_free);
    report->skipped = g_ptr_array_new_with_free_func(g_free);
    return report;
}

void convert_report_free(ConvertReport *report) {
    if (report) {
        g_ptr_array_unref(report->items);
        g_ptr_array_unref(report->skipped);
        g_free(report);
    }
}

ConvertItem *convert_report_add(ConvertReport *report, const char *name, const char *path) {
    ConvertItem *item = g_new0(ConvertItem, 1);
    item->name = g_strdup(name);
    item->path = g_strdup(path);
    g_ptr_array_add(report->items, item);
    return item;
}

guint convert_report_count_failures(const ConvertReport *report) {
    guint failures = 0;
    for (guint index = 0; index < report->items->len; index++)
        failures += convert_report_item(report, index)->error != NULL;
    return failures;
}

static int compare_worst_first(const void *a, const void *b) {
    double first = (*(const ConvertItem *const *)a)->score.mean;
    double second = (*(const ConvertItem *const *)b)->score.mean;
    return (first < second) - (first > second);
}

GPtrArray *convert_report_list_worst(const ConvertReport *report) {
    GPtrArray *items = g_ptr_array_new();
    for (guint index = 0; index < report->items->len; index++)
        if (!convert_report_item(report, index)->error)
            g_ptr_array_add(items, convert_report_item(report, index));
    g_ptr_array_sort(items, compare_worst_first);
    return items;
}

Image *convert_item_load_before(const ConvertItem *item, GError **error) {
    if (!item->path)
        return texture_load_original(item->previous, error);
    return image_file_load(item->path, (ImageFit){.width = item->width, .height = item->height},
                           NULL, error);
}

Image *convert_item_load_after(const ConvertItem *item, GError **error) {
    return item->texture ? texture_load_png(item->texture, error)
                         : image_file_load(item->output, (ImageFit){0}, NULL, error);
}
