#pragma once

#include "ui/document/scene_source.h"

#include <QElapsedTimer>
#include <QTimer>

namespace craton {

/// Runs the `drift` method off the GUI thread and shows it in place of the document's world, until
/// the author makes one moment today or gives up. Any edit ends it.
class DriftWatch : public QObject {
    Q_OBJECT

public:
    DriftWatch(Document& document, SceneSource& source);

    void start();
    void setPaused(bool paused);
    /// Makes the moment on the screen today, in one undo step.
    void adopt();
    void stop();

    bool isActive() const { return run_ != nullptr; }
    bool isPaused() const { return paused_; }
    bool isBusy() const { return worker_.isBusy(); }
    bool isAdopting() const { return adopting_; }
    /// Of the moment on the screen, since the start. Nothing until there is one.
    std::optional<double> myr() const { return myr_; }

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);

private:
    struct Run;

    void advance();
    void end();

    Document& document_;
    SceneSource& source_;
    std::shared_ptr<Run> run_;
    std::shared_ptr<const World> moment_;
    std::optional<double> myr_;
    bool paused_ = false;
    bool adopting_ = false;
    QElapsedTimer since_frame_;
    QTimer pace_;
    Worker worker_;
};

} // namespace craton
