#pragma once

#include "ui/document/document.h"
#include "ui/document/lens.h"
#include "ui/document/scene.h"
#include "ui/document/worker.h"

namespace craton {

/// The timeline's frames between the start of history and today.
inline constexpr int kTimelineFrames = 140;

/// Gives the scene in which a document is seen through a lens: today's world, or a frame of its
/// past. Frames are made off the GUI thread and kept; the latest request wins.
class SceneSource : public QObject {
    Q_OBJECT

public:
    SceneSource(const Document& document, const Lens& lens);

    const Scene& scene() const { return scene_; }
    /// Whether the scene is the one that the lens asks for.
    bool isCurrent() const { return !worker_.isBusy(); }
    /// Shows `world` in place of the document's, until it is called with null.
    void substitute(std::shared_ptr<const World> world, bool fleeting);

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);

private:
    struct Frame {
        /// Steps back from today.
        int number = 0;
        int size = 0;

        auto operator<=>(const Frame&) const = default;
    };

    Frame wantedFrame() const;
    void update();
    void makeFrame(Frame frame);
    void publish(std::shared_ptr<const World> world, bool fleeting);

    const Document& document_;
    const Lens& lens_;
    Scene scene_;
    std::shared_ptr<const World> substitute_;
    bool substitute_fleeting_ = false;
    std::map<Frame, std::shared_ptr<const World>> frames_;
    Worker worker_;
};

} // namespace craton
