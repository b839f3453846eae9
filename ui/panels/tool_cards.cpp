#include "ui/panels/tool_cards.h"

namespace craton {

ToolCards::ToolCards(Toolbox& toolbox) : toolbox_(toolbox) {
    column(this, 0);
    connect(&toolbox, &Toolbox::cardsChanged, this, &ToolCards::refresh);
    hide();
}

void ToolCards::refresh() {
    const auto provide = [this](auto& owner) {
        if (!cards_.contains(&owner)) {
            ToolCard* card = makeCard(owner);
            cards_[&owner] = card;
            layout()->addWidget(card);
        }
    };
    if (!toolbox_.isSelecting()) {
        provide(toolbox_.tool());
    } else if (toolbox_.selection()) {
        provide(*toolbox_.selection());
    }
    bool shows_any = false;
    for (const auto& [owner, card] : cards_) {
        card->refresh();
        shows_any = shows_any || !card->isHidden();
    }
    setVisible(shows_any);
}

ToolCard* ToolCards::makeCard(Tool& tool) {
    auto* card = new ToolCard(toolbox_, tr("Put the tool down"),
                              [this, &tool] { return &toolbox_.tool() == &tool; });
    const ToolSpec& spec = tool.spec();
    card->setTitle(spec.heading.isEmpty() ? spec.title : spec.heading);
    card->addNote([&spec] { return spec.help.isEmpty() ? spec.tip : spec.help; });
    tool.fillCard(*card);
    connect(card, &Card::closed, &toolbox_, &Toolbox::pickUpSelect);
    return card;
}

ToolCard* ToolCards::makeCard(Selectable& holder) {
    auto* card = new ToolCard(toolbox_, tr("Deselect"), [this, &holder] {
        return toolbox_.isSelecting() && holder.holdsSelection() && holder.selectionExists();
    });
    holder.fillCard(*card);
    if (!holder.deleteTitle().isEmpty()) {
        QPushButton* remove =
            card->addButton("delete selection", {}, [this] { toolbox_.deleteSelection(); });
        card->onRefresh([remove, &holder] {
            remove->setText(holder.deleteTitle());
            remove->setVisible(!remove->text().isEmpty());
        });
    }
    connect(card, &Card::closed, &toolbox_, &Toolbox::selectNothing);
    return card;
}

} // namespace craton
