#include "ui/story/lore/cause_list.h"

#include "core/story/lore/phrases.h"
#include "ui/story/lore/highlight_ink.h"

namespace craton {

CauseList::CauseList(Workbench& bench, PlacePin& pin)
    : bench_(bench), pin_(pin), replay_(bench, pin) {
    column(this, 5);
}

void CauseList::showCauses(std::vector<lore::Cause> causes) {
    // Rows that say the same stay, and keep the keyboard's place.
    const bool is_same = std::ranges::equal(causes, causes_, [](const auto& a, const auto& b) {
        return a.text == b.text && a.title == b.title;
    });
    causes_ = std::move(causes);
    if (!is_same) {
        emptyOut(*layout());
        pin_.stress(std::nullopt);
        for (int index = 0; index < std::ssize(causes_); ++index) {
            addRow(index);
        }
    }
    if (isVisible()) {
        pin_.light(causes_);
    }
}

void CauseList::addRow(int index) {
    const lore::Cause& cause = causes_[index];
    auto* row = new HoverRow(cause.title, cause.text, cardInkOf(cause.agent));
    layout()->addWidget(row);
    row->show();
    connect(row, &HoverRow::attended, this, [this, row, index](bool is_attended) {
        row->setLit(is_attended);
        pin_.stress(is_attended ? std::optional(index) : std::nullopt);
    });
    connect(row->addWord("show cause", tr("Show it"), tr("Fly to where all of it can be seen")),
            &QToolButton::clicked, this, [this, index] {
                if (const std::optional<Vec3>& place = pin_.selectedPlace()) {
                    Camera& camera = bench_.camera();
                    camera.flyTo(framing(camera.viewpoint(), *place, causes_.at(index).highlight));
                }
            });
    if (!cause.event) {
        return;
    }
    connect(
        row->addWord("play cause", tr("Play it"), tr("Run the history from just before it began")),
        &QToolButton::clicked, this, [this, index] {
            const lore::Cause played = causes_.at(index);
            if (played.event) {
                replay_.play(
                    *played.event,
                    tr("%1, %2 ago").arg(played.title, lore::ageText(played.event->myr_ago)));
            }
        });
}

void CauseList::showEvent(QShowEvent* /*event*/) {
    pin_.light(causes_);
}

void CauseList::hideEvent(QHideEvent* /*event*/) {
    pin_.light({});
}

} // namespace craton
