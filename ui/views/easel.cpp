#include "ui/views/easel.h"

#include "core/sphere/right_of_way.h"

namespace craton {
namespace {

constexpr int kCoarseEquatorPx = 384;
/// In units of the view's shorter side: about as sharp as the whole globe on the screen.
constexpr int kSharpEquator = 3;
constexpr int kSharpestEquatorPx = 4096;
/// A fleeting scene's picture has about this many pixels along its longer side.
constexpr double kFleetingPx = 720;
constexpr int kRestMs = 120;
/// How long the final waits for the picture of its draft.
constexpr int kDraftPictureMs = 600;

} // namespace

struct Easel::Drawn {
    Pass pass = Pass::None;
    const WorldView* view = nullptr;
    Scene scene;
    std::shared_ptr<const MapArtist> artist;
    Turn turn;
    std::vector<QImage> backdrop;
    ViewPicture picture;
    std::vector<MapMark> marks;

    void paint(const std::vector<std::shared_ptr<const Projection>>& pieces) {
        if (!artist) {
            artist = std::make_shared<MapArtist>(scene.world, scene.theme);
        }
        const auto draw = [&](const Projection& projection) {
            return artist->draw(projection).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        };
        for (const auto& piece : pieces) {
            backdrop.push_back(draw(*piece));
        }
        if (picture.projection) {
            picture.image = draw(*picture.projection);
            marks = artist->marksOn(*picture.projection);
        }
    }
};

Easel::Easel() {
    rest_.setSingleShot(true);
    rest_.setInterval(kRestMs);
    connect(&rest_, &QTimer::timeout, this, &Easel::carryOn);
    connect(&worker_, &Worker::idle, this, &Easel::carryOn);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        has_failed_ = true;
        Q_EMIT failed(tr("Could not draw the world: %1").arg(cause));
    });
}

void Easel::setView(WorldView* view) {
    if (view_) {
        view_->showBackdrop({});
        view_->showPicture({});
        view_->showScene({});
    }
    view_ = view;
    view_->showScene(scene_);
    view_->setSparing(is_sparing_);
    has_backdrop_ = false;
    worker_.cancel();
    carryOn();
}

void Easel::setScene(Scene scene) {
    const bool is_new = !scene.looksLike(scene_);
    scene_ = std::move(scene);
    view_->showScene(scene_);
    if (is_new && !scene_.world) {
        setView(view_);
    } else if (is_new) {
        has_failed_ = false;
        // A small world's first pass is left to finish, or a quick run of them would show nothing.
        const bool is_large = scene_.world && scene_.world->size() > kDraftSize;
        if (under_way_ != Pass::First || is_large) {
            worker_.cancel();
        }
        rest_.start();
    }
    carryOn();
}

void Easel::reframe() {
    if (under_way_ != Pass::First && backdrop_is_sharp_) {
        worker_.cancel();
    }
    rest_.start();
}

void Easel::setSparing(bool is_sparing) {
    if (std::exchange(is_sparing_, is_sparing) == is_sparing) {
        return;
    }
    view_->setSparing(is_sparing);
    if (is_sparing && under_way_ == Pass::Backdrop) {
        worker_.cancel();
    }
    carryOn();
}

QSize Easel::screenPixels() const {
    return view_->size() * view_->devicePixelRatioF();
}

Easel::Pass Easel::next() const {
    if (view_ == nullptr || !scene_.world || has_failed_ || screenPixels().isEmpty()) {
        return Pass::None;
    }
    if (!has_backdrop_ || !shown_.looksLike(scene_)) {
        return Pass::First;
    }
    if (rest_.isActive() || scene_.fleeting) {
        return Pass::None;
    }
    if (!framed_->framesLike(*view_->pictureProjection(screenPixels()))) {
        return Pass::InView;
    }
    return backdrop_is_sharp_ || is_sparing_ ? Pass::None : Pass::Backdrop;
}

void Easel::carryOn() {
    if (!worker_.isBusy()) {
        under_way_ = next();
        if (under_way_ != Pass::None) {
            begin(under_way_);
        }
    }
}

void Easel::begin(Pass pass) {
    Drawn order{pass, view_, scene_, shown_.looksLike(scene_) ? artist_ : nullptr,
                view_->projection()->viewpoint().turn};
    std::vector<std::shared_ptr<const Projection>> pieces;
    if (pass != Pass::InView) {
        const int side_px = std::min(screenPixels().width(), screenPixels().height());
        const int sharp_px = std::min(kSharpEquator * side_px, kSharpestEquatorPx);
        pieces = view_->backdrop(pass == Pass::First ? kCoarseEquatorPx : sharp_px);
    }
    if (pass != Pass::Backdrop) {
        QSize pixels = screenPixels();
        if (scene_.fleeting) {
            pixels *= std::min(1.0, kFleetingPx / std::max(pixels.width(), pixels.height()));
        }
        order.picture.projection = view_->pictureProjection(pixels);
    }
    const bool is_awaited = pass == Pass::First && !scene_.fleeting && scene_.world->isDraft() &&
                            scene_.world->size() <= kDraftSize;
    worker_.run(
        [order = std::move(order), pieces = std::move(pieces), is_awaited] {
            Drawn drawn = order;
            if (is_awaited) {
                const RightOfWay right_of_way(kDraftPictureMs);
                Job().run([&] { drawn.paint(pieces); });
            } else {
                drawn.paint(pieces);
            }
            return drawn;
        },
        [this](const Drawn& drawn) { hang(drawn); });
}

void Easel::hang(const Drawn& drawn) {
    if (drawn.view != view_ || !scene_.world) {
        return;
    }
    shown_ = drawn.scene;
    artist_ = drawn.artist;
    if (!drawn.backdrop.empty()) {
        view_->showBackdrop(drawn.backdrop, drawn.turn);
        has_backdrop_ = true;
        backdrop_is_sharp_ = drawn.pass == Pass::Backdrop;
    }
    if (drawn.picture.projection) {
        view_->showPicture(drawn.picture);
        framed_ = drawn.picture.projection;
        const bool is_drawn =
            shown_.theme.layer == nullptr && styleNamed(shown_.theme.style).isDrawn();
        Q_EMIT marksShown(drawn.marks,
                          is_drawn ? framed_->radiansPerPixel() * pxPerPtOf(*framed_) : 0);
    }
    if (drawn.pass == Pass::First) {
        Q_EMIT sceneShown();
    }
}

} // namespace craton
