#include "ui/publish/proof_press.h"

#include "core/io/exports/sheet_picture.h"

namespace craton {

ProofPress::ProofPress(PageDesk& desk) : desk_(desk) {
    const Document& document = desk.studio().document;
    connect(&desk, &PageDesk::changed, this, &ProofPress::follow);
    connect(&document, &Document::worldChanged, this, [this] {
        last_ = {};
        follow();
    });
    connect(&document, &Document::wasReset, this, [this] {
        worker_.cancel();
        proof_.reset();
        Q_EMIT changed();
    });
    connect(&worker_, &Worker::idle, this, &ProofPress::changed);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        problem_ = cause;
        proof_.reset();
    });
}

void ProofPress::setRoom(QSize room_px) {
    room_px_ = room_px;
    follow();
}

void ProofPress::follow() {
    const Document& document = desk_.studio().document;
    if (room_px_.isEmpty() || !document.world()) {
        return;
    }
    const Authored& authored = document.authored();
    const bool same_world = last_.compositor && last_.compositor->world() == document.world();
    Order order{
        same_world ? last_.compositor : std::make_shared<const Compositor>(document.world()),
        {.places = authored.places, .marks = authored.marks, .name_type = authored.name_type},
        desk_.page(),
        room_px_};
    order.page.name.clear();
    order.page.file.clear();
    if (order == last_) {
        return;
    }
    last_ = order;
    // In a drag, the proofs on the way are worth seeing.
    if (!desk_.hasDraft()) {
        worker_.cancel();
    }
    worker_.run(
        [order] {
            Proof proof{order.page, order.compositor->compose(order.authored, order.page)};
            const QSizeF size_pt = proof.composed.sheet.size_pt;
            const double px_per_pt =
                size_pt.scaled(order.room_px, Qt::KeepAspectRatio).width() / size_pt.width();
            proof.picture = imageOf(std::exchange(proof.composed.sheet.layers, {}),
                                    {QPoint(), (size_pt * px_per_pt).toSize().expandedTo({1, 1})},
                                    px_per_pt, Qt::white);
            return std::make_shared<const Proof>(std::move(proof));
        },
        [this](const std::shared_ptr<const Proof>& proof) {
            proof_ = proof;
            problem_.clear();
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

} // namespace craton
