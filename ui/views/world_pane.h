#pragma once

#include "ui/document/scene_source.h"
#include "ui/tools/toolbox.h"
#include "ui/views/easel.h"

#include <QLabel>
#include <QStackedLayout>

namespace craton {

class Arrival;

enum class ViewKind : std::uint8_t { Globe, Map };

/// One world on the screen, as a globe or as a flat map, under an optional caption.
class WorldPane : public QWidget {
    Q_OBJECT

public:
    /// With no toolbox it can only be looked at.
    WorldPane(const SceneSource& source, Camera& camera, Toolbox* toolbox, ViewKind kind);

    void setKind(ViewKind kind);
    WorldView& view() const { return *view_; }
    const Scene& scene() const { return source_.scene(); }
    /// After something has changed what the view takes in.
    void reframe();
    /// An empty caption takes no room.
    void setCaption(const QString& caption);
    /// Whether there is nothing left to draw.
    bool isSharp() const {
        return source_.isCurrent() && easel_.isSharp() && view_->isSharp() && !camera_.isFlying();
    }
    /// Whether the picture is of an earlier scene. Frames that are playing do not count.
    bool lags() const { return easel_.lags() && !scene().fleeting; }

Q_SIGNALS:
    /// Also when the world changes under a still cursor.
    void pointed(const std::optional<Vec3>& point);
    void scaleChanged();
    void sceneShown();
    void lagChanged();
    void failed(const QString& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// While a draft is being made, fine drawing waits.
    void spareCoresFor(const Document& document);
    WorldView* makeView(ViewKind kind);

    const SceneSource& source_;
    Camera& camera_;
    Toolbox* toolbox_;
    Arrival* arrival_ = nullptr;
    QLabel* caption_;
    QStackedLayout* stack_;
    std::map<ViewKind, WorldView*> views_;
    WorldView* view_ = nullptr;
    std::optional<Vec3> pointed_;
    Easel easel_;
};

} // namespace craton
