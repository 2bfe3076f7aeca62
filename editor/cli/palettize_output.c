#include "editor/cli/palettize_output.h"

#include "formats/base/json_text.h"

#include <stdio.h>

enum { BAR_WIDTH = 30, WORST_SHOWN = 5 };

void palettize_draw_progress(double fraction, void *shown) {
    int percent = (int)(fraction * 100), filled = percent * BAR_WIDTH / 100;
    if (percent != *(int *)shown) {
        *(int *)shown = percent;
        g_autofree char *bar = g_strnfill(filled, '#');
        fprintf(stderr, "\rConverting [%-*s] %3d%%", BAR_WIDTH, bar, percent);
    }
}

void palettize_erase_progress(int shown) {
    if (shown >= 0)
        fputs("\r\033[K", stderr);
}

void palettize_print_failures(const ConvertReport *report) {
    for (guint index = 0; index < report->items->len; index++) {
        const GError *error = convert_report_item(report, index)->error;
        if (error)
            fprintf(stderr, "%s\n", error->message);
    }
}

static const char *plural(guint count) {
    return count == 1 ? "" : "s";
}

static void print_worst(const GPtrArray *worst) {
    if (((const ConvertItem *)worst->pdata[0])->score.mean == 0) {
        puts("Every colour was kept exactly.");
        return;
    }
    puts("Worst matched (Oklab distance × 100):\n   mean    p99");
    for (guint index = 0; index < MIN(worst->len, WORST_SHOWN); index++) {
        const ConvertItem *item = worst->pdata[index];
        printf("%7.2f%7.2f  %s\n", item->score.mean, item->score.p99, item->name);
    }
}

void palettize_print_summary(const ConvertReport *report, const char *destination) {
    g_autoptr(GPtrArray) worst = convert_report_list_worst(report);
    guint files = 0, replaced = 0;
    for (guint index = 0; index < report->items->len; index++) {
        const ConvertItem *item = convert_report_item(report, index);
        files += item->path && !item->error;
        replaced += item->path && item->previous;
        if (item->renamed && !item->error) {
            printf("%s is named \"%s\", since another image has its stem.\n", item->path,
                   item->name);
        }
    }
    printf("Converted %u image%s to %d colour%s in %s\n", files, plural(files),
           report->palette.count, plural(report->palette.count), destination);
    const struct {
        guint count;
        const char *text;
    } notes[] = {
        {replaced, "replaced by name"},
        {worst->len - files, "already in the map, converted again"},
        {report->skipped->len, "passed over: not an image"},
        {report->items->len - worst->len, "failed"},
    };
    for (gsize index = 0; index < G_N_ELEMENTS(notes); index++)
        if (notes[index].count > 0)
            printf("  %u %s\n", notes[index].count, notes[index].text);
    print_worst(worst);
}

static void append_text_member(GString *out, const char *key, const char *text) {
    if (text) {
        g_string_append_printf(out, ",\"%s\":", key);
        json_text_append_string(out, text);
    }
}

static void append_items(GString *out, const ConvertReport *report, bool failed) {
    const char *comma = "";
    for (guint index = 0; index < report->items->len; index++) {
        const ConvertItem *item = convert_report_item(report, index);
        if ((item->error != NULL) != failed)
            continue;
        g_string_append_printf(out, "%s{\"name\":", comma);
        json_text_append_string(out, item->name);
        append_text_member(out, "file", item->path);
        if (failed) {
            append_text_member(out, "error", item->error->message);
        } else {
            append_text_member(out, "output", item->output);
            g_string_append_printf(
                out, ",\"width\":%d,\"height\":%d,\"clear\":%s,\"mean\":%.3f,\"p99\":%.2f",
                item->width, item->height, item->has_clear ? "true" : "false", item->score.mean,
                item->score.p99);
        }
        g_string_append_c(out, '}');
        comma = ",";
    }
}

void palettize_print_json(const ConvertReport *report) {
    g_autoptr(GString) out = g_string_new("{\"textures\":[");
    append_items(out, report, false);
    g_string_append(out, "],\"failed\":[");
    append_items(out, report, true);
    g_string_append(out, "],\"skipped\":[");
    for (guint index = 0; index < report->skipped->len; index++) {
        g_string_append(out, index ? "," : "");
        json_text_append_string(out, report->skipped->pdata[index]);
    }
    g_string_append(out, "],\"palette\":[");
    for (int index = 0; index < report->palette.count; index++) {
        g_string_append_printf(out, "%s\"#%06x\"", index ? "," : "",
                               report->palette.colours[index]);
    }
    printf("%s]}\n", out->str);
}
