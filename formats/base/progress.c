#include "formats/base/progress.h"

enum { REPORTS_A_LOOP = 32 };

bool progress_reach(const Progress *progress, double fraction, GError **error) {
    if (!progress)
        return true;
    if (progress->report)
        progress->report(fraction, progress->data);
    return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}

bool progress_step(const Progress *progress, double from, double to, gsize step, gsize count,
                   GError **error) {
    return step % (count / REPORTS_A_LOOP + 1) != 0 ||
           progress_reach(progress, from + (to - from) * (double)step / (double)count, error);
}
