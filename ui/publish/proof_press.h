#pragma once

#include "core/atlas/pages/compositor.h"
#include "ui/document/worker.h"
#include "ui/publish/page_desk.h"

namespace craton {

/// A page as it will print.
struct Proof {
    MapPage page;
    /// Without its sheet's layers, which are in the picture.
    ComposedPage composed;
    QImage picture;
};

/// Keeps a proof of the page in hand, made off the GUI thread.
class ProofPress : public QObject {
    Q_OBJECT

public:
    explicit ProofPress(PageDesk& desk);

    /// The proof is made to fit this many pixels. With an empty size, none is made.
    void setRoom(QSize room_px);
    /// The latest, which may be of an earlier page. Null before the first.
    const std::shared_ptr<const Proof>& proof() const { return proof_; }
    /// Why the page in hand cannot be made, or an empty string.
    const QString& problem() const { return problem_; }
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void changed();

private:
    /// All that a proof depends on.
    struct Order {
        std::shared_ptr<const Compositor> compositor;
        /// Its recipe and pages are left empty.
        Authored authored;
        MapPage page;
        QSize room_px;

        bool operator==(const Order&) const = default;
    };

    void follow();

    PageDesk& desk_;
    QSize room_px_;
    Order last_;
    std::shared_ptr<const Proof> proof_;
    QString problem_;
    Worker worker_;
};

} // namespace craton
