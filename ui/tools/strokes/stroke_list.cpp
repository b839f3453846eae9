#include "ui/tools/strokes/stroke_list.h"

#include "core/story/wording.h"
#include "core/strokes/stroke_shape.h"
#include "ui/look/parts.h"
#include "ui/tools/strokes/stroke_ink.h"
#include "ui/views/camera.h"

namespace craton {
namespace {

constexpr int kMostRowsShown = 5;

int idOf(const QListWidgetItem* row) {
    return row->data(Qt::UserRole).toInt();
}

} // namespace

StrokeList::StrokeList(Toolbox& toolbox, StrokeMarkers& markers)
    : toolbox_(toolbox), markers_(markers), rows_(new QListWidget) {
    QVBoxLayout* layout = column(this, 4);
    layout->addWidget(sectionLabel(tr("Your strokes")));
    layout->addWidget(rows_);
    rows_->setObjectName("strokes");
    rows_->setAccessibleName(tr("Your strokes"));
    rows_->setToolTip(tipOf(tr("Click one to select it. Clear its tick to hide it.")));
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->setFocusPolicy(Qt::TabFocus);
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows_->setIconSize({10, 10});
    rows_->setUniformItemSizes(true);
    rows_->setMouseTracking(true);

    connect(rows_, &QListWidget::itemPressed, this, [this] { was_ticked_ = false; });
    connect(rows_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* row) {
        was_ticked_ = true;
        markers_.setHidden(idOf(row), row->checkState() != Qt::Checked);
    });
    connect(rows_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* row) {
        if (!std::exchange(was_ticked_, false)) {
            goTo(row);
        }
        refresh();
    });
    connect(rows_, &QListWidget::itemActivated, this, &StrokeList::goTo);
    connect(rows_, &QListWidget::itemEntered, this,
            [this](const QListWidgetItem* row) { markers_.highlight(idOf(row)); });
}

void StrokeList::goTo(const QListWidgetItem* row) {
    const int id = idOf(row);
    markers_.highlight(std::nullopt);
    toolbox_.pickUpSelect();
    markers_.selectStroke(id);
    if (const Stroke* const stroke = markers_.selectedStroke()) {
        const Polyline line = lineOf(*stroke);
        const Vec3 middle =
            line.size() > 1 ? respaced(line, lengthOf(line) / 2 + 1e-9)[1] : line[0];
        Viewpoint viewpoint = toolbox_.camera().viewpoint();
        viewpoint.centre = toolbox_.turn().latLonOnMap(middle);
        toolbox_.camera().moveTo(viewpoint);
    }
}

void StrokeList::refresh() {
    const std::vector<Stroke>& strokes = toolbox_.document().committed().recipe.strokes;
    const auto count = static_cast<int>(strokes.size());
    // Rows are reused, since the one that was just ticked may still be sending its signal.
    const QSignalBlocker quiet(rows_);
    while (rows_->count() > count) {
        delete rows_->takeItem(rows_->count() - 1);
    }
    while (rows_->count() < count) {
        rows_->addItem(QString());
    }
    const Stroke* const selected = markers_.selectedStroke();
    int current = -1;
    for (int index = 0; index < count; ++index) {
        const Stroke& stroke = strokes[count - 1 - index];
        const double size_km =
            std::max(lengthOf(lineOf(stroke)) * toolbox_.planetKm(), 2 * stroke.radius_km);
        QListWidgetItem* row = rows_->item(index);
        row->setData(Qt::UserRole, stroke.id);
        row->setData(Qt::DecorationRole, colourOf(stroke));
        row->setText(tr("%1, %2").arg(titleOf(stroke), distanceText(size_km)));
        row->setCheckState(stroke.hidden ? Qt::Unchecked : Qt::Checked);
        current = selected && selected->id == stroke.id ? index : current;
    }
    rows_->setCurrentRow(current);
    rows_->setFixedHeight(std::max(0, std::min(count, kMostRowsShown) * rows_->sizeHintForRow(0)) +
                          2);
    setVisible(count > 0);
}

void StrokeList::leaveEvent(QEvent* /*event*/) {
    markers_.highlight(std::nullopt);
}

} // namespace craton
