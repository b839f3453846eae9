#include "ui/document/lens.h"

namespace craton {

void Lens::setTheme(const Theme& theme) {
    if (theme != theme_) {
        theme_ = theme;
        Q_EMIT themeChanged();
    }
}

std::optional<Stage> Lens::stage() const {
    return theme_.layer ? std::optional(theme_.layer->stage) : std::nullopt;
}

void Lens::showStage(std::optional<Stage> stage) {
    set(&Theme::layer, stage ? &previewLayer(*stage) : nullptr);
}

void Lens::setMoment(double myr_ago, bool moving) {
    if (myr_ago != myr_ago_ || moving != moving_) {
        myr_ago_ = myr_ago;
        moving_ = moving;
        Q_EMIT momentChanged();
    }
}

Theme fittedTo(const World& world, Theme theme) {
    if (theme.layer && !theme.layer->existsIn(world)) {
        theme.layer = nullptr;
    }
    if (!world.history) {
        theme.boundaries = Theme::Boundaries::Hidden;
        theme.motion = false;
    }
    return theme;
}

} // namespace craton
