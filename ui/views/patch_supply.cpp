#include "ui/views/patch_supply.h"

namespace craton {
namespace {

/// For each core, in one order. Orders are kept short so that they follow a moving camera.
constexpr std::size_t kPatchesAtOnce = 48;
constexpr std::size_t kSkinsAtOnce = 3;
/// A moving camera may never let the new patches catch up.
constexpr qint64 kLongestWaitMs = 2000;

void shorten(std::vector<Quad>& quads, std::size_t for_each_core) {
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    quads.resize(std::min(quads.size(), for_each_core * cores));
}

} // namespace

PatchSupply::PatchSupply() : bare_(std::make_shared<PatchStore>()), shown_(bare_) {
    connect(&worker_, &Worker::idle, this, &PatchSupply::delivered);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        has_failed_ = true;
        Q_EMIT failed(tr("Could not draw the ground: %1").arg(cause));
    });
}

void PatchSupply::setSubject(const Subject& subject) {
    if (std::exchange(subject_, subject) == subject) {
        return;
    }
    worker_.cancel();
    coming_.reset();
    has_failed_ = false;
    is_current_ = !subject.world;
    if (!subject.world) {
        shown_ = bare_;
        ground_.reset();
        ground_subject_ = {};
    }
}

void PatchSupply::prepareGround() {
    if (ground_subject_.world == subject_.world && ground_subject_.strength == subject_.strength) {
        coming_ = std::make_shared<PatchStore>(
            PatchStore{{ground_, subject_.is_drained}, subject_.month});
        coming_for_.start();
        is_current_ = true;
    } else if (!worker_.isBusy() && !has_failed_) {
        worker_.run(
            [subject = subject_] {
                return std::make_shared<const FineGround>(groundSourcesOf(*subject.world),
                                                          subject.strength);
            },
            [this, subject = subject_](const std::shared_ptr<const FineGround>& ground) {
                if (subject_.world) {
                    ground_ = ground;
                    ground_subject_ = subject;
                }
            });
    }
}

PatchChoice PatchSupply::choose(const EyeOver& eye_over, const DetailSettings& settings,
                                bool needs_skins) {
    const auto choose_from = [&](PatchStore& store) {
        PatchChoice choice = choosePatches(store, eye_over(store.surface), settings);
        if (needs_skins && store.surface.ground) {
            chooseSkins(store, choice, is_sparing_ ? 2 : 0);
        }
        return choice;
    };
    if (!is_current_) {
        prepareGround();
    }
    if (coming_) {
        const PatchChoice next = choose_from(*coming_);
        const bool has_roots =
            !next.drawn.empty() && (!needs_skins || next.drawn.front().skin != nullptr);
        const bool is_fine =
            next.wanted.empty() || (next.wanted.patches.empty() && next.skin_lag <= 1);
        if (is_fine || (has_roots && coming_for_.hasExpired(kLongestWaitMs))) {
            shown_ = std::exchange(coming_, nullptr);
            grow(1);
        } else {
            place(next.wanted, coming_);
        }
    }
    PatchChoice choice = choose_from(*shown_);
    const bool is_newest = is_current_ && !coming_;
    is_complete_ = is_newest && choice.wanted.empty();
    if (is_newest) {
        place(choice.wanted, shown_);
    }
    return choice;
}

void PatchSupply::place(PatchOrder order, const std::shared_ptr<PatchStore>& store) {
    if (order.empty() || worker_.isBusy() || has_failed_) {
        return;
    }
    shorten(order.skins, order.patches.empty() ? kSkinsAtOnce : 1);
    shorten(order.patches, kPatchesAtOnce);
    worker_.run([order = std::move(order)] { return buildPatches(order); },
                [owner = std::weak_ptr(store)](const PatchDelivery& delivery) {
                    if (const auto kept = owner.lock()) {
                        kept->take(delivery);
                    }
                });
}

bool PatchSupply::grow(float share) {
    const bool patches_grew = shown_->patches.grow(share);
    return shown_->skins.grow(share) || patches_grew;
}

} // namespace craton
