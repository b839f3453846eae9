#include "ui/views/globe_view.h"

#include "ui/look/parts.h"

#include <QOpenGLContext>
#include <QPainter>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QRenderSettings>

namespace craton {
namespace {

/// With no multisampling, which would triple a frame's time in software. The shaders smooth the
/// globe's rim themselves.
QSurfaceFormat globeFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setSamples(0);
    return format;
}

} // namespace

bool GlobeView::isAvailable() {
    QOpenGLContext context;
    context.setFormat(globeFormat());
    return context.create() && !context.isOpenGLES() &&
           context.format().version() >= qMakePair(3, 3);
}

GlobeView::GlobeView(const Camera& camera, Overlay overlay)
    : WorldView(camera, std::move(overlay)) {
    // Only the environment selects the OpenGL renderer. The default one loses texture updates.
    qputenv("QT3D_RENDERER", "opengl");
    auto* window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
    window->setFormat(globeFormat());
    QSurfaceFormat::setDefaultFormat(globeFormat());
    window->setFlag(Qt::WindowDoesNotAcceptFocus);
    window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    window->defaultFrameGraph()->setClearColor(colours::kSpace);
    window->defaultFrameGraph()->setFrustumCullingEnabled(false);

    auto* root = new Qt3DCore::QEntity;
    scene_ = std::make_unique<GlobeScene>(root);
    window->setRootEntity(root);
    window_ = window;
    column(this, 0)->addWidget(createWindowContainer(window));

    redraw_timer_.setSingleShot(true);
    connect(&redraw_timer_, &QTimer::timeout, this, &GlobeView::followCamera);
}

std::shared_ptr<const ViewProjection> GlobeView::projection(const Viewpoint& viewpoint,
                                                            QSize size) const {
    return std::make_shared<GlobeProjection>(viewpoint, size);
}

std::vector<std::shared_ptr<const Projection>> GlobeView::backdrop(int equator_px) const {
    std::vector<std::shared_ptr<const Projection>> faces;
    faces.reserve(kFaces);
    for (int face = 0; face < kFaces; ++face) {
        faces.push_back(cubeFace(face, {-kFaceMarginUv, -kFaceMarginUv}, 1 + 2 * kFaceMarginUv,
                                 equator_px / 4));
    }
    return faces;
}

void GlobeView::hangBackdrop(const std::vector<QImage>& pieces, const Turn& /*turn*/) {
    for (int face = 0; face < kFaces; ++face) {
        scene_->showFace(face, pieces.empty() ? QImage() : pieces[face]);
    }
}

void GlobeView::showPicture(const ViewPicture& picture) {
    const auto eye = picture.projection ? picture.projection : projection();
    scene_->showPicture({eye->viewpoint(), eye->size()}, picture.image);
}

QObject* GlobeView::surface() {
    return window_;
}

void GlobeView::showCursor(Qt::CursorShape shape) {
    window_->setCursor(shape);
}

void GlobeView::resizeEvent(QResizeEvent* /*event*/) {
    followCamera();
}

void GlobeView::followCamera() {
    if (size().isEmpty()) {
        return;
    }
    scene_->lookThrough({projection()->viewpoint(), size()});

    // Widgets cannot be translucent over a native window, so the markers go through a texture.
    QImage markers(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    markers.setDevicePixelRatio(devicePixelRatioF());
    markers.fill(Qt::transparent);
    QPainter painter(&markers);
    drawOverlay(painter);
    painter.end();
    scene_->showOverlay(markers);
}

} // namespace craton
