#include "core/pipeline/past.h"

namespace craton {

Past::Past(std::shared_ptr<const World> today) : today_(std::move(today)) {
    if (!today_->history) {
        throw InputError(
            translatable("Core", "this world has no past, because its ground was imported"));
    }
}

double Past::durationMyr() const {
    return today_->history->duration_myr;
}

std::shared_ptr<const World> Past::at(double myr_ago, int /*size*/) const {
    if (myr_ago != 0) {
        throw InputError(translatable("Core", "this version cannot draw the past"));
    }
    return today_;
}

} // namespace craton
