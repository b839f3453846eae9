#pragma once

#include "core/detail/patches/patch_choice.h"
#include "ui/document/scene.h"
#include "ui/document/worker.h"

#include <QElapsedTimer>

namespace craton {

/// Keeps one globe supplied with patches, built off the GUI thread. When the ground changes, the
/// old patches stay on show until the new ones are nearly as fine.
class PatchSupply : public QObject {
    Q_OBJECT

public:
    /// What the patches are to be of. With no world they are of a bare sphere, which costs nothing.
    struct Subject {
        std::shared_ptr<const World> world;
        int month = kWholeYear;
        bool is_drained = false;
        double strength = 1;

        bool operator==(const Subject&) const = default;
    };
    /// The eye depends on the ground that it looks at.
    using EyeOver = std::function<GlobeEye(const GlobeSurface&)>;

    PatchSupply();

    void setSubject(const Subject& subject);
    /// While it is set, only coarse skins are built.
    void setSparing(bool is_sparing) { is_sparing_ = is_sparing; }
    /// Of the patches on show.
    const GlobeSurface& surface() const { return shown_->surface; }

    /// What to draw now. It also orders whatever would make that better.
    PatchChoice choose(const EyeOver& eye_over, const DetailSettings& settings, bool needs_skins);
    /// Eases in what has arrived by this share. Says whether that changed anything.
    bool grow(float share);
    /// Whether the last choice was as good as it can be.
    bool isComplete() const { return is_complete_ || has_failed_; }

Q_SIGNALS:
    /// It is worth choosing again.
    void delivered();
    void failed(const QString& cause);

private:
    void prepareGround();
    void place(PatchOrder order, const std::shared_ptr<PatchStore>& store);

    Subject subject_;
    /// The ground that was last prepared, and what from.
    std::shared_ptr<const FineGround> ground_;
    Subject ground_subject_;

    std::shared_ptr<PatchStore> bare_;
    std::shared_ptr<PatchStore> shown_;
    /// Null unless it is to replace the one on show.
    std::shared_ptr<PatchStore> coming_;
    QElapsedTimer coming_for_;
    /// Whether the newest store is of the subject.
    bool is_current_ = true;

    bool is_sparing_ = false;
    bool is_complete_ = true;
    bool has_failed_ = false;
    Worker worker_;
};

} // namespace craton
