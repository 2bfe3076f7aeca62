#include "editor/ui/textures/texture_review.h"

#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/textures/comparison_display.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/widgets/panel.h"
#include "editor/ui/widgets/progress.h"
#include "editor/ui/widgets/row_list.h"
#include "formats/convert/convert.h"

/* The job's own, while it runs. */
typedef struct Conversion {
    Map *map;
    const char *const *paths;
    ConvertOptions options;
    Change *change;
    ConvertReport *report;
} Conversion;

typedef struct Review {
    GtkBuilder *builder;
    GtkDialog *dialog;
    GtkWidget *list;
    ComparisonDisplay *display;
    Conversion conversion;
    BackgroundJob *job; /* NULL once the conversion has ended */
    guint following;
    ConvertReport *report; /* of the last conversion that ended, or NULL */
    guint chosen;
} Review;

static void *widget_of(const Review *review, const char *name) {
    return gtk_builder_get_object(review->builder, name);
}

static bool convert(void *data, const Progress *progress, GError **error) {
    Conversion *conversion = data;
    conversion->change =
        convert_files_into_map(conversion->map, conversion->paths, &conversion->options, progress,
                               &conversion->report, error);
    return conversion->change;
}

static RowText describe_item(guint index, void *data) {
    const ConvertItem *item = convert_report_item(((Review *)data)->report, index);
    const char *fate = item->error      ? _("failed")
                       : !item->path    ? _("in the map")
                       : item->previous ? _("replaces")
                                        : _("new");
    return (RowText){g_strdup(item->name), g_strdup(fate), item->error};
}

static void show_detail(const Review *review, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_object_set(widget_of(review, "detail"), "label", valid, "tooltip-text", valid, NULL);
}

typedef struct ComparisonLoad {
    const ConvertItem *item;
    const Palette *palette;
    TextureComparison *comparison;
} ComparisonLoad;

static bool load_comparison(void *data, G_GNUC_UNUSED const Progress *progress, GError **error) {
    ComparisonLoad *load = data;
    load->comparison = texture_comparison_new(load->item, load->palette, error);
    return load->comparison;
}

static void choose_item(guint index, void *data) {
    Review *review = data;
    review->chosen = index;
    if (review->job)
        return;
    const ConvertItem *item = convert_report_item(review->report, index);
    ComparisonLoad load = {item, &review->report->palette, NULL};
    if (item->texture) {
        progress_run(GTK_WINDOW(review->dialog), _("Reading the image…"),
                     _("The image could not be read"), load_comparison, &load);
        g_autofree char *detail = g_strdup_printf(
            _("%s · %d × %d · colour error %.1f on average, and under %.1f for 99 texels in 100"),
            item->name, item->width, item->height, item->score.mean, item->score.p99);
        show_detail(review, detail);
    } else if (item->error) {
        show_detail(review, item->error->message);
    }
    comparison_display_show(review->display, load.comparison);
}

static char *summarise(const ConvertReport *report) {
    guint added = 0;
    for (guint i = 0; i < report->items->len; i++)
        added += convert_report_item(report, i)->path && convert_report_item(report, i)->texture;
    guint failed = convert_report_count_failures(report);
    guint skipped = report->skipped->len;
    const struct {
        guint count;
        const char *noun;
    } parts[] = {
        {added, ngettext("image", "images", added)},
        {report->palette.count, ngettext("colour", "colours", report->palette.count)},
        {failed, ngettext("failure", "failures", failed)},
        {skipped, ngettext("other file passed over", "other files passed over", skipped)},
    };
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].count > 0) {
            g_string_append_printf(text, "%s%u %s", text->len ? " · " : "", parts[i].count,
                                   parts[i].noun);
        }
    }
    return g_string_free(text, false);
}

static void show_state(const Review *review, const char *subtitle, bool is_ready) {
    gtk_header_bar_set_subtitle(GTK_HEADER_BAR(gtk_dialog_get_header_bar(review->dialog)),
                                subtitle);
    gtk_dialog_set_response_sensitive(review->dialog, GTK_RESPONSE_ACCEPT, is_ready);
    gtk_progress_bar_set_fraction(widget_of(review, "progress"), 0);
}

/* With the cause for the first file that failed, which is often the only file. */
static void show_failure(const Review *review, const GError *error) {
    const GError *cause = NULL;
    for (guint i = 0; !cause && i < review->report->items->len; i++)
        cause = convert_report_item(review->report, i)->error;
    g_autofree char *text = g_strjoin(" · ", error->message, cause ? cause->message : NULL, NULL);
    show_detail(review, text);
}

static void on_converted(void *data) {
    Review *review = data;
    g_autoptr(GError) error = NULL;
    bool succeeded = job_finish(g_steal_pointer(&review->job), &error);
    convert_report_free(review->report);
    review->report = g_steal_pointer(&review->conversion.report);
    guint count = review->report->items->len;
    review->chosen = review->chosen < count ? review->chosen : 0;
    row_list_show(review->list, count, count > 0 ? (int)review->chosen : -1);
    g_autofree char *summary = succeeded ? summarise(review->report) : NULL;
    show_state(review, succeeded ? summary : _("Nothing could be converted"), succeeded);
    if (succeeded) {
        choose_item(review->chosen, review);
    } else {
        comparison_display_show(review->display, NULL);
        show_failure(review, error);
    }
}

static void drop_conversion(Review *review) {
    if (review->job) {
        g_source_remove(review->following);
        job_cancel(review->job);
        job_finish(g_steal_pointer(&review->job), NULL);
    }
    g_clear_pointer(&review->conversion.change, change_free);
    g_clear_pointer(&review->conversion.report, convert_report_free);
}

static void start_conversion(Review *review) {
    drop_conversion(review);
    Conversion *conversion = &review->conversion;
    bool keeps = gtk_toggle_button_get_active(widget_of(review, "keep"));
    const char *largest = gtk_combo_box_get_active_id(widget_of(review, "largest"));
    /* The list has "As it is", and then each Dither. */
    int dither = gtk_combo_box_get_active(widget_of(review, "dither")) - 1;
    conversion->options = (ConvertOptions){
        .palette = keeps ? map_palette(conversion->map) : NULL,
        .quantise.most_colours = gtk_spin_button_get_value_as_int(widget_of(review, "colours")),
        .dither = MAX(dither, DITHER_NONE),
        .stops_dithering = dither == DITHER_NONE,
        .largest_side = (int)g_ascii_strtoll(largest, NULL, 10),
    };
    show_state(review, _("Converting…"), false);
    review->job = job_start(convert, conversion);
    review->following =
        progress_follow(review->job, widget_of(review, "progress"), on_converted, review);
}

static void build_dialog(Review *review, GtkWindow *parent, const char *title) {
    bool has_images = review->conversion.paths[0];
    review->dialog = dialog_new(parent, title, has_images ? _("_Import") : _("Re_build"),
                                widget_of(review, "review"));
    gtk_window_set_default_size(GTK_WINDOW(review->dialog), 1020, 580);
    review->display = comparison_display_new(review->builder);
    review->list = row_list_new(_("Textures"), (RowSource){describe_item, choose_item, review});
    gtk_container_add(widget_of(review, "items"), review->list);
    gtk_widget_set_sensitive(widget_of(review, "keep"),
                             has_images && map_palette(review->conversion.map));
    gtk_widget_set_sensitive(widget_of(review, "largest"), has_images);
    const Palette *palette = map_palette(review->conversion.map);
    GtkSpinButton *colours = widget_of(review, "colours");
    gtk_spin_button_set_range(colours, palette ? MAX(palette->options.pinned, 1) : 1,
                              PALETTE_MOST_COLOURS);
    gtk_spin_button_set_increments(colours, 1, 16);
    gtk_spin_button_set_value(colours, palette ? palette_size(palette) : PALETTE_MOST_COLOURS);
    const char *const options[][2] = {{"keep", "toggled"},
                                      {"colours", "value-changed"},
                                      {"dither", "changed"},
                                      {"largest", "changed"}};
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        g_signal_connect_swapped(widget_of(review, options[i][0]), options[i][1],
                                 G_CALLBACK(start_conversion), review);
    }
    GtkWidget *view = gtk_bin_get_child(GTK_BIN(review->list));
    gtk_widget_grab_focus(view);
}

void texture_review_run(Editor *editor, const char *const *paths) {
    toolbox_reset(editor->toolbox);
    const char *title = paths[0] ? _("Import Images") : _("Rebuild Palette");
    g_autoptr(Map) map = map_copy(document_map(editor->document));
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(EDITOR_RESOURCES "/texture_review.ui");
    Review review = {builder, .conversion = {map, paths}};
    build_dialog(&review, editor->window, title);
    start_conversion(&review);
    if (gtk_dialog_run(review.dialog) == GTK_RESPONSE_ACCEPT && !review.job) {
        g_autoptr(Draft) draft = editor_draft(editor);
        draft_apply(draft, review.conversion.change);
        if (editor_commit(editor, draft, title, NULL)) {
            g_autofree char *summary = summarise(review.report);
            g_autofree char *text = g_strconcat(title, ": ", summary, NULL);
            toast_show(editor, text);
            panel_present(editor_widget(editor, "texture_panel"));
        }
    }
    gtk_widget_destroy(GTK_WIDGET(review.dialog));
    drop_conversion(&review);
    convert_report_free(review.report);
}
