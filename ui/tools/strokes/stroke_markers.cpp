#include "ui/tools/strokes/stroke_markers.h"

#include "core/story/wording.h"
#include "core/strokes/stroke_shape.h"
#include "core/strokes/trace.h"
#include "ui/tools/strokes/stroke_ink.h"
#include "ui/tools/strokes/stroke_list.h"
#include "ui/tools/tool_card.h"

namespace craton {
namespace {

/// A wide stroke is caught only this near its line, so that the land that it made can be clicked.
constexpr double kWidestCatchPx = 28;
constexpr double kHandleStepPx = 72;
constexpr int kMostHandles = 200;
/// A handle pulls the line for this many steps between handles on either side.
constexpr double kPullSteps = 2;
/// The band outlasts the arrival of the world, which takes a moment to be drawn.
constexpr int kFadeMs = 700;

template <typename Change>
Recipe withChanged(Recipe recipe, int id, const Change& change) {
    const auto found = std::ranges::find(recipe.strokes, id, &Stroke::id);
    if (found != recipe.strokes.end()) {
        change(*found);
    }
    return recipe;
}

} // namespace

QString titleOf(const Stroke& stroke) {
    const Brush* const brush = brushNamed(stroke.tool);
    return brush ? coreText(brush->title) : QString::fromStdString(stroke.tool);
}

StrokeMarkers::StrokeMarkers(Toolbox& toolbox) : Selectable(toolbox), toolbox_(toolbox) {
    fade_.setStartValue(1.0);
    fade_.setEndValue(0.0);
    fade_.setDuration(kFadeMs);
    fade_.setEasingCurve(QEasingCurve::InCubic);
    connect(&fade_, &QVariantAnimation::valueChanged, this, [this] { bench().repaint(); });
    connect(&fade_, &QVariantAnimation::finished, this, [this] { fading_.clear(); });
    connect(&document(), &Document::stateChanged, this, &StrokeMarkers::followWorld);
    connect(&document(), &Document::wasReset, this, [this] {
        awaited_.clear();
        fading_.clear();
        highlighted_.reset();
    });
}

const Stroke* StrokeMarkers::find(int id) const {
    const std::vector<Stroke>& strokes = document().recipe().strokes;
    const auto found = std::ranges::find(strokes, id, &Stroke::id);
    return found == strokes.end() || found->points.empty() ? nullptr : &*found;
}

void StrokeMarkers::selectStroke(int id) {
    selected_ = id;
    bench().select(*this);
}

void StrokeMarkers::highlight(std::optional<int> id) {
    if (std::exchange(highlighted_, id) != id) {
        bench().repaint();
    }
}

void StrokeMarkers::await(int id) {
    awaited_.push_back(id);
    followWorld();
}

void StrokeMarkers::followWorld() {
    const std::shared_ptr<const World>& world = document().world();
    const auto erased = std::erase_if(awaited_, [&](int id) {
        const Stroke* const stroke = find(id);
        if (stroke && world && std::ranges::count(world->recipe.strokes, *stroke) > 0) {
            fading_.push_back(id);
            return true;
        }
        return stroke == nullptr;
    });
    if (erased > 0) {
        fade_.stop();
        fade_.start();
    }
}

void StrokeMarkers::setHidden(int id, bool hidden) {
    document().edit(hidden ? tr("Hide stroke") : tr("Show stroke"),
                    withChanged(document().committed().recipe, id,
                                [&](Stroke& stroke) { stroke.hidden = hidden; }));
}

Polyline StrokeMarkers::handles(const Projection& view) const {
    const Stroke* const stroke = selectedStroke();
    const Polyline line = stroke ? lineOf(*stroke) : Polyline();
    const double length_rad = lengthOf(line);
    // Handles would hide a short stroke, and leave nothing to move it by.
    if (length_rad < 3.5 * kGrabPx * view.radiansPerPixel()) {
        return {};
    }
    return respaced(line,
                    std::max(kHandleStepPx * view.radiansPerPixel(), length_rad / kMostHandles));
}

std::optional<StrokeMarkers::Catch> StrokeMarkers::catchAt(const Pointer& pointer) const {
    if (!pointer.view || !pointer.point) {
        return std::nullopt;
    }
    const Polyline points = handles(*pointer.view);
    for (int index = 0; index < std::ssize(points); ++index) {
        if (const double gap_px = pointer.gapPx(points[index]); gap_px < kGrabPx && selected_) {
            return Catch{*selected_, index, {Hit::Rank::SelectedHandle, gap_px}};
        }
    }
    std::optional<Catch> best;
    for (const Stroke& stroke : document().recipe().strokes) {
        const bool is_selected = selected_ == stroke.id;
        if ((stroke.hidden && !is_selected) || stroke.points.empty()) {
            continue;
        }
        const Touch touch = touchOf(stroke, *pointer.point);
        const double gap_px = pointer.gapPx(touch.at);
        const bool is_inside = touch.distance_rad * bench().planetKm() <
                               stroke.radius_km * widthShareAt(touch.pressure);
        Hit hit{Hit::Rank::Line, gap_px, is_selected ? Qt::SizeAllCursor : Qt::PointingHandCursor};
        if (gap_px < kGrabPx) {
            hit.rank = is_selected ? Hit::Rank::SelectedHandle : Hit::Rank::Line;
        } else if (is_inside && (is_selected || gap_px < kWidestCatchPx)) {
            hit.rank = Hit::Rank::Area;
            hit.gap_px = is_selected ? 0 : gap_px;
        } else {
            continue;
        }
        if (!best ||
            std::pair(hit.rank, -hit.gap_px) >= std::pair(best->hit.rank, -best->hit.gap_px)) {
            best = Catch{stroke.id, std::nullopt, hit};
        }
    }
    return best;
}

std::optional<Hit> StrokeMarkers::hit(const Pointer& pointer) const {
    const std::optional<Catch> caught = catchAt(pointer);
    return caught ? std::optional(caught->hit) : std::nullopt;
}

void StrokeMarkers::hover(const Pointer& pointer) {
    const std::optional<Catch> caught = catchAt(pointer);
    const std::optional<int> handle = caught ? caught->handle : std::nullopt;
    if (std::exchange(lit_handle_, handle) != handle) {
        bench().repaint();
    }
    highlight(caught ? std::optional(caught->id) : std::nullopt);
}

void StrokeMarkers::click(const Pointer& pointer) {
    if (const std::optional<Catch> caught = catchAt(pointer)) {
        selectStroke(caught->id);
    }
}

bool StrokeMarkers::press(const Pointer& pointer) {
    const std::optional<Catch> caught = catchAt(pointer);
    if (!caught || !pointer.point || selected_ != caught->id) {
        return false;
    }
    const Stroke& stroke = *selectedStroke();
    Polyline points = handles(*pointer.view);
    const double step_rad =
        lengthOf(lineOf(stroke)) / std::max(1.0, static_cast<double>(points.size()) - 1);
    grip_ = Grip{stroke, *pointer.point, caught->handle, std::move(points), kPullSteps * step_rad};
    return true;
}

void StrokeMarkers::drag(const Pointer& pointer) {
    if (!grip_ || !pointer.point) {
        return;
    }
    Stroke changed;
    if (grip_->handle) {
        // The cursor caught the handle a little to one side, and stays there.
        const Vec3& held = grip_->handles[*grip_->handle];
        const Vec3 to = (*pointer.point + held - grip_->pressed).normalized();
        changed = bent(grip_->before, held, to, grip_->span_rad);
    } else {
        changed = moved(grip_->before, grip_->pressed, *pointer.point);
    }
    document().preview(withChanged(document().committed().recipe, changed.id,
                                   [&](Stroke& stroke) { stroke = changed; }));
}

void StrokeMarkers::release() {
    if (const auto grip = std::exchange(grip_, std::nullopt)) {
        document().edit(grip->handle ? tr("Reshape stroke") : tr("Move stroke"),
                        document().recipe());
    }
}

Recipe StrokeMarkers::withoutSelection(Recipe recipe) const {
    std::erase_if(recipe.strokes, [&](const Stroke& stroke) { return selected_ == stroke.id; });
    return recipe;
}

void StrokeMarkers::addList(ToolCard& card) {
    auto* list = new StrokeList(toolbox_, *this);
    card.add(list);
    card.onRefresh([list] { list->refresh(); });
}

void StrokeMarkers::fillCard(ToolCard& card) {
    const auto add_row = [&](const SettingSpec& setting, const QString& step_name, auto read,
                             auto write) {
        return card.addEdit(
            setting, step_name, [this, read] { return ParameterValue(read(*selectedStroke())); },
            [this, write](Recipe recipe, const ParameterValue& value) {
                return withChanged(std::move(recipe), selectedStroke()->id,
                                   [&](Stroke& stroke) { write(stroke, value); });
            });
    };
    card.onRefresh([this, &card] { card.setTitle(titleOf(*selectedStroke())); });
    card.addNote([this] {
        return selectedStroke()->points.size() > 1
                   ? tr("Drag the stroke to move it, or one of its dots to reshape it.")
                   : tr("Drag the stroke to move it.");
    });
    add_row(
        widthSetting("stroke.width", kThinnestStrokeKm, 3200), tr("Change stroke's width"),
        [](const Stroke& stroke) { return 2 * stroke.radius_km; },
        [](Stroke& stroke, const ParameterValue& km) {
            stroke.radius_km = std::get<double>(km) / 2;
        });
    add_row(
        strengthSetting("stroke.strength", kLeastStrengthPercent, kMostStrengthPercent),
        tr("Change stroke's strength"), [](const Stroke& stroke) { return 100 * stroke.strength; },
        [](Stroke& stroke, const ParameterValue& percent) {
            stroke.strength = std::get<double>(percent) / 100;
        });
    addList(card);
    QPushButton* hide = card.addButton(
        "hide stroke", {}, [this] { setHidden(selectedStroke()->id, !selectedStroke()->hidden); });
    card.onRefresh([this, hide] {
        hide->setText(selectedStroke()->hidden ? tr("Show stroke") : tr("Hide stroke"));
    });
}

void StrokeMarkers::drawSelection(QPainter& painter, const Projection& view,
                                  const Stroke& stroke) const {
    painter.setOpacity(stroke.hidden ? 0.55 : 1);
    // The ground lags behind a drag, so the band stands in for it.
    drawBand(painter, view, stroke, bench().planetKm(), grip_ ? 0.45 : 0.1);
    drawSpine(painter, view, stroke);
    if (grip_) {
        return;
    }
    const Polyline points = handles(view);
    for (int index = 0; index < std::ssize(points); ++index) {
        if (const auto position = view.positionOf(points[index])) {
            drawHandle(painter, *position, colourOf(stroke), lit_handle_ == index);
        }
    }
}

void StrokeMarkers::draw(QPainter& painter, const Projection& view) const {
    const auto band = [&](int id, double wash, double opacity) {
        if (const Stroke* const stroke = find(id); stroke && selected_ != id) {
            painter.setOpacity(opacity);
            drawBand(painter, view, *stroke, bench().planetKm(), wash);
        }
    };
    for (const int id : fading_) {
        band(id, kWetPaint, fade_.currentValue().toDouble());
    }
    for (const int id : awaited_) {
        band(id, kWetPaint, 1);
    }
    if (highlighted_) {
        band(*highlighted_, 0.22, 0.8);
    }
    if (const Stroke* const stroke = selectedStroke()) {
        drawSelection(painter, view, *stroke);
    }
}

} // namespace craton
