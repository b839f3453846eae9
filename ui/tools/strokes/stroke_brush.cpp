#include "ui/tools/strokes/stroke_brush.h"

#include "core/closeup/frame.h"
#include "core/story/wording.h"
#include "core/strokes/stroke_shape.h"
#include "ui/tools/strokes/stroke_ink.h"
#include "ui/tools/tool_card.h"

namespace craton {
namespace {

constexpr int kRestMs = 300;
/// A hand's line is not meant more exactly than this.
constexpr double kTolerancePx = 0.9;
constexpr double kLeastStepPx = 2;
/// Under what a recipe can hold.
constexpr std::size_t kMostPoints = 16'000;

RingBrush::Radii radiiOf(const Brush& brush) {
    return {kThinnestStrokeKm, brush.radius_km, std::min(8 * brush.radius_km, kWidestStrokeKm)};
}

} // namespace

void addStrokes(Toolbox& toolbox) {
    auto& markers = toolbox.add<StrokeMarkers>();
    for (const Brush& brush : brushTable()) {
        toolbox.add<StrokeBrush>(markers, brush);
    }
}

StrokeBrush::StrokeBrush(Workbench& bench, StrokeMarkers& markers, const Brush& brush)
    : RingBrush(bench, toolSpecOf(brush), radiiOf(brush)), markers_(markers), brush_(brush) {
    rest_.setSingleShot(true);
    rest_.setInterval(kRestMs);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (auto recipe = gesture_ ? paintedRecipe(*gesture_) : std::nullopt) {
            document().preview(std::move(*recipe));
        }
    });
}

Qt::CursorShape StrokeBrush::hover(const Pointer& pointer) {
    if (!gesture_ && pointer.point) {
        suit(pointer);
    }
    return RingBrush::hover(pointer);
}

void StrokeBrush::suit(const Pointer& pointer) {
    // A brush is to a close-up as its usual width is to a continent of this many kilometres.
    constexpr double kContinentKm = 12'000;
    const QSize size = pointer.view->size();
    const auto middle = pointer.view->pointAt({size.width() / 2.0, size.height() / 2.0});
    const double view_km = std::min(size.width(), size.height()) * pointer.view->radiansPerPixel() *
                           bench().planetKm();
    const Recipe& recipe = document().recipe();
    double frame_km = 0;
    double first_km = brush_.radius_km;
    for (const int index : closeUpOrder(recipe)) {
        const CloseUp& closeup = recipe.closeups[index];
        if (middle && view_km < 3 * closeup.width_km &&
            CloseUpFrame(closeup, bench().planetKm()).holds(*middle)) {
            frame_km = closeup.width_km;
            first_km = std::min(brush_.radius_km * frame_km / kContinentKm,
                                0.9 * widestOwnStrokeKm(closeup));
        }
    }
    if (frame_km != frame_km_) {
        radii_km_[std::exchange(frame_km_, frame_km)] = radiusKm();
        setRadiusKm(radii_km_.try_emplace(frame_km, first_km).first->second);
    }
}

bool StrokeBrush::press(const Pointer& pointer) {
    if (!pointer.point) {
        return false;
    }
    suit(pointer);
    gesture_ = Gesture{{.id = freeId(document().committed().recipe.strokes),
                        .tool = std::string(brush_.name),
                        .points = {latLonOf(*pointer.point)},
                        .pressures = {pointer.pressure}},
                       pointer.position,
                       kTolerancePx * pointer.view->radiansPerPixel()};
    hover(pointer);
    return true;
}

void StrokeBrush::drag(const Pointer& pointer) {
    hover(pointer);
    if (!gesture_ || !pointer.point || gesture_->stroke.points.size() >= kMostPoints) {
        return;
    }
    Stroke& stroke = gesture_->stroke;
    const bool has_moved =
        stroke.points.size() == 1
            ? hasLeft(gesture_->last_position, pointer.position)
            : QLineF(gesture_->last_position, pointer.position).length() >= kLeastStepPx;
    if (!has_moved) {
        // A pen comes down lightly, and bears harder before it sets out.
        stroke.pressures.back() = std::max(stroke.pressures.back(), pointer.pressure);
        return;
    }
    stroke.points.push_back(latLonOf(*pointer.point));
    stroke.pressures.push_back(pointer.pressure);
    gesture_->last_position = pointer.position;
    rest_.start();
}

void StrokeBrush::release() {
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture) {
        return;
    }
    if (auto recipe = paintedRecipe(*gesture)) {
        document().edit(tr("Paint: %1").arg(spec().title), std::move(*recipe));
        markers_.await(gesture->stroke.id);
    } else {
        document().abandonPreview();
    }
    bench().repaint();
}

bool StrokeBrush::cancel() {
    if (!std::exchange(gesture_, std::nullopt)) {
        return false;
    }
    document().abandonPreview();
    bench().repaint();
    return true;
}

Stroke StrokeBrush::strokeOf(const Gesture& gesture) const {
    Stroke stroke = gesture.stroke;
    stroke.radius_km = radiusKm();
    stroke.strength = strength_;
    return thinned(std::move(stroke), gesture.tolerance_rad, bench().planetKm());
}

std::optional<Recipe> StrokeBrush::paintedRecipe(const Gesture& gesture) const {
    Recipe recipe = document().committed().recipe;
    recipe.strokes.push_back(strokeOf(gesture));
    try {
        validateStrokes(recipe);
    } catch (const InputError&) {
        bench().refuse(describe(std::current_exception()));
        return std::nullopt;
    }
    return recipe;
}

void StrokeBrush::draw(QPainter& painter, const Projection& view) const {
    if (gesture_) {
        drawBand(painter, view, strokeOf(*gesture_), bench().planetKm(), kWetPaint);
    }
    RingBrush::draw(painter, view);
}

void StrokeBrush::fillCard(ToolCard& card) {
    RingBrush::fillCard(card);
    SettingSpec strength =
        strengthSetting("brush.strength", kLeastStrengthPercent, kMostStrengthPercent);
    strength.help = coreText(brush_.strength_tip);
    card.addSetting(
        strength, [this] { return 100 * strength_; },
        [this](const ParameterValue& percent) { strength_ = std::get<double>(percent) / 100; });
    markers_.addList(card);
}

} // namespace craton
