#pragma once

#include "core/atlas/map_artist.h"

#include <QObject>

namespace craton {

/// How the author is looking at the world: in which theme, and at which moment of its past. It is
/// no part of the document, so it is neither saved nor undone.
class Lens : public QObject {
    Q_OBJECT

public:
    const Theme& theme() const { return theme_; }
    void setTheme(const Theme& theme);
    /// Sets one member of the theme.
    template <typename T>
    void set(T Theme::* member, const std::type_identity_t<T>& value) {
        Theme theme = theme_;
        theme.*member = value;
        setTheme(theme);
    }

    /// The stage whose layer is shown, or nothing for the finished map.
    std::optional<Stage> stage() const;
    void showStage(std::optional<Stage> stage);

    double myrAgo() const { return myr_ago_; }
    /// Whether the timeline is playing or being dragged.
    bool isMoving() const { return moving_; }
    void setMoment(double myr_ago, bool moving);

Q_SIGNALS:
    void themeChanged();
    void momentChanged();

private:
    Theme theme_;
    double myr_ago_ = 0;
    bool moving_ = false;
};

/// The part of `theme` that `world` can show. Imported ground has no plates.
Theme fittedTo(const World& world, Theme theme);

} // namespace craton
