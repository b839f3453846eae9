#include "ui/tools/names/name_overlay.h"

namespace craton {
namespace {

/// How long the camera must rest, and how long a camera that never does may keep old names.
constexpr int kRestMs = 140;
constexpr int kLongestMoveMs = 4000;

} // namespace

NameOverlay::NameOverlay(Workbench& bench) : QObject(&bench), bench_(bench) {
    timer_.setSingleShot(true);
    since_layout_.start();
    connect(&timer_, &QTimer::timeout, this, &NameOverlay::layOut);
    connect(&worker_, &Worker::failed, &bench, &Workbench::refuse);
    const Document* document = &bench.document();
    for (const auto signal :
         {&Document::authoredChanged, &Document::worldChanged, &Document::stateChanged}) {
        connect(document, signal, this, &NameOverlay::followDocument);
    }
    connect(document, &Document::wasReset, this, [this] { picture_ = {}; });
    connect(&bench.lens(), &Lens::themeChanged, this, &NameOverlay::followDocument);
    connect(&bench, &Workbench::modeChanged, this, &NameOverlay::followDocument);
}

NameOrder NameOverlay::order() const {
    const Authored& authored = bench_.document().authored();
    const Theme& theme = bench_.lens().theme();
    return {.places = is_shown_ && !theme.layer ? authored.places : std::vector<Place>(),
            .type = authored.name_type,
            .look = nameLookOf(theme.style, authored.marks)};
}

void NameOverlay::followDocument() {
    const Document& document = bench_.document();
    NameOrder wanted = order();
    const bool has_new_names = wanted.places != ordered_.places || wanted.type != ordered_.type ||
                               wanted.look != ordered_.look;
    // While the author shapes the land, the drafts need the processor more.
    const bool waits = bench_.mode() == Mode::Shape &&
                       document.state() == Document::State::Working && picture_.view;
    if (!has_new_names && (world_.lock() == document.world() || waits)) {
        return;
    }
    ordered_ = std::move(wanted);
    world_ = document.world();
    ++edition_;
    if (ordered_.places.empty()) {
        picture_ = {};
        bench_.repaint();
    }
    layOutSoon(0);
}

void NameOverlay::setShown(bool shown) {
    is_shown_ = shown;
    followDocument();
}

void NameOverlay::hold() {
    is_held_ = true;
    ++edition_;
}

void NameOverlay::release() {
    is_held_ = false;
    layOutSoon(0);
}

void NameOverlay::draw(QPainter& painter, const Projection& view) {
    const auto* now = dynamic_cast<const ViewProjection*>(&view);
    if (!now) {
        return;
    }
    const double pixel_ratio = painter.device()->devicePixelRatioF();
    if (!view_ || !now->framesLike(*view_) || now->repeatPx() != view_->repeatPx() ||
        pixel_ratio != pixel_ratio_) {
        view_ = bareCopyOf(*now);
        pixel_ratio_ = pixel_ratio;
        if (!timer_.isActive()) {
            since_layout_.restart();
        }
        if (since_layout_.elapsed() < kLongestMoveMs) {
            layOutSoon(picture_.view ? kRestMs : 0);
        }
    }
    picture_.draw(painter, *now);
}

void NameOverlay::layOutSoon(int delay_ms) {
    if (!ordered_.places.empty()) {
        timer_.start(delay_ms);
    }
}

void NameOverlay::layOut() {
    const std::shared_ptr<const World>& world = bench_.document().world();
    if (!world || !view_ || is_held_ || ordered_.places.empty()) {
        return;
    }
    worker_.cancel();
    worker_.run([world, view = view_, order = ordered_,
                 ratio = pixel_ratio_] { return paintNames(world, view, order, ratio); },
                [this, edition = edition_](const NamePicture& picture) {
                    if (edition == edition_) {
                        picture_ = picture;
                        bench_.refresh();
                    }
                });
}

} // namespace craton
