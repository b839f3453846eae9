#include "ui/story/shelf/draft_comparison.h"

#include "core/io/shelf/draft_packing.h"

namespace craton {

DraftComparison::DraftComparison(Studio& studio, const DraftDesk::DraftRef& earlier,
                                 const DraftDesk::DraftRef& later)
    : studio_(studio), names_{earlier->name, later ? later->name : tr("Today")} {
    std::vector<DraftDesk::DraftRef> packed{earlier};
    if (later) {
        packed.push_back(later);
    }
    for (std::size_t k = 0; k < packed.size(); ++k) {
        drafts_.push_back(std::make_unique<OpenDraft>(documents_.at(k), studio));
        connect(&documents_.at(k), &Document::stateChanged, this, &DraftComparison::follow);
        connect(&documents_.at(k), &Document::failed, this, &DraftComparison::failed);
    }
    connect(&studio.document, &Document::stateChanged, this, &DraftComparison::follow);
    connect(&studio.document, &Document::fileChanged, this, &DraftComparison::follow);
    connect(&worker_, &Worker::failed, this, &DraftComparison::failed);
    worker_.run(
        [packed, today = studio.document.committed()] {
            std::vector<SavedWorld> opened;
            opened.reserve(packed.size());
            for (const DraftDesk::DraftRef& draft : packed) {
                opened.push_back(unpackDraft(*draft, today));
            }
            return opened;
        },
        [this](const std::vector<SavedWorld>& opened) {
            for (std::size_t k = 0; k < opened.size(); ++k) {
                documents_.at(k).reset(opened[k].authored, opened[k].world);
            }
        });
}

const Document& DraftComparison::laterDocument() const {
    return drafts_.size() > 1 ? documents_[1] : studio_.document;
}

bool DraftComparison::isBusy() const {
    return worker_.isBusy() || std::ranges::any_of(drafts_, [](const auto& draft) {
               return draft->document().state() == Document::State::Working ||
                      draft->names().isBusy();
           });
}

void DraftComparison::follow() {
    const Document& earlier = documents_[0];
    const Document& later = laterDocument();
    if (earlier.state() != Document::State::Finished ||
        later.state() != Document::State::Finished ||
        later.world()->recipe != later.committed().recipe) {
        return;
    }
    if (compared_ && compared_->world == later.world() &&
        compared_->authored == later.committed()) {
        return;
    }
    const WorldVersion after{later.committed(), later.world()};
    if (compared_) {
        worker_.cancel();
    }
    compared_ = after;
    worker_.run([before = WorldVersion{earlier.committed(), earlier.world()},
                 after] { return changesBetween(before, after); },
                [this](const std::vector<VersionChange>& changes) {
                    changes_ = changes;
                    Q_EMIT changed();
                });
}

} // namespace craton
