#include "ui/tools/toolbox.h"

#include "ui/document/recipe_edits.h"
#include "ui/look/parts.h"
#include "ui/tools/select_tool.h"

namespace craton {

Toolbox::Toolbox(Document& document) : document_(document), markers_(document), actions_(nullptr) {
    add({"select", Glyph::Select, tr("Select"), tr("V", "the Select tool's key"),
         tr("Click a place to see its climate. Drag a dot to move its continent or ocean, its "
            "ring to resize it, and its arrow to set its plate's motion.")},
        std::make_unique<SelectTool>(document, markers_));
    add({"continent", Glyph::Continent, tr("Continent"), tr("C", "the Continent tool's key"),
         tr("Click or drag to grow a continent. A geologist would call its core a craton, or a "
            "continental nucleus.")},
        makeBrush(Crust::Continental));
    add({"ocean", Glyph::Ocean, tr("Ocean"), tr("O", "the Ocean tool's key"),
         tr("Click or drag to open an ocean: the nucleus of an oceanic plate.")},
        makeBrush(Crust::Oceanic));
    pickUpSelect();
    forbidPainting({});

    connect(&markers_, &Markers::looksChanged, this, &Toolbox::markersChanged);
    // An undo or another world in the middle of a drag leaves it nothing to build on.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { tool().cancel(); });
}

std::unique_ptr<Tool> Toolbox::makeBrush(Crust crust) {
    auto brush = std::make_unique<NucleusBrush>(document_, markers_, crust);
    connect(brush.get(), &NucleusBrush::looksChanged, this, &Toolbox::markersChanged);
    connect(brush.get(), &NucleusBrush::radiusChanged, this, &Toolbox::toolChanged);
    connect(brush.get(), &NucleusBrush::refused, this, &Toolbox::refused);
    return brush;
}

void Toolbox::add(const Entry& entry, std::unique_ptr<Tool> tool) {
    QAction* action = actions_.addAction(iconOf(entry.glyph), entry.title);
    action->setObjectName(entry.name);
    action->setCheckable(true);
    action->setShortcut(entry.key);
    action->setWhatsThis(
        tr("%1 (%2)").arg(entry.tip, entry.key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, picked = tool.get()] {
        if (in_hand_) {
            in_hand_->cancel();
            in_hand_->hover({});
        }
        in_hand_ = picked;
        if (brush()) {
            markers_.selectNothing();
        }
        Q_EMIT toolChanged();
    });
    tools_.push_back(std::move(tool));
}

void Toolbox::pickUpSelect() {
    if (in_hand_ != tools_.front().get()) {
        actions().front()->trigger();
    }
}

void Toolbox::forbidPainting(const QString& reason) {
    const QList<QAction*> all = actions();
    for (QAction* action : all) {
        const bool is_forbidden = action != all.front() && !reason.isEmpty();
        action->setEnabled(!is_forbidden);
        action->setToolTip(tipOf(is_forbidden ? reason : action->whatsThis()));
    }
    if (!reason.isEmpty()) {
        pickUpSelect();
    }
}

void Toolbox::deleteSelection() {
    tool().cancel();
    if (const Nucleus* nucleus = markers_.selectedNucleus()) {
        const int id = nucleus->id;
        markers_.selectNothing();
        // An automatic nucleus may inherit the id.
        markers_.highlight(std::nullopt);
        document_.edit(tr("Delete nucleus"), withoutNucleus(document_.recipe(), id));
    }
}

void Toolbox::escape() {
    if (tool().cancel()) {
        return;
    }
    if (!brush() && (markers_.selectedNucleus() || markers_.selectedPlace())) {
        markers_.selectNothing();
    }
    pickUpSelect();
}

void Toolbox::drawMarkers(QPainter& painter, const Projection& view) const {
    painter.setRenderHint(QPainter::Antialiasing);
    markers_.draw(painter, view);
    tool().draw(painter, view);
}

} // namespace craton
