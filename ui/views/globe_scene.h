#pragma once

#include "core/sphere/grid.h"
#include "ui/views/view_projection.h"

#include <QImage>
#include <QVariant>

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QParameter;
}

namespace craton {

class PictureTexture;

/// Each face's texture reaches this far past its edges, so that filtering leaves no seam.
inline constexpr double kFaceMarginUv = 1.0 / 64;

/// The globe's Qt3D entities: six textured faces of the cube-sphere, and the sky behind them. The
/// shaders are in `resources/shaders`.
class GlobeScene {
public:
    /// `root` owns what this makes.
    explicit GlobeScene(Qt3DCore::QEntity* root);

    void lookThrough(const GlobeProjection& view);
    void showFace(int face, const QImage& picture);
    /// Casts a picture onto the ground from the eye that it was drawn for.
    void showPicture(const GlobeProjection& eye, const QImage& picture);
    /// A picture that covers the screen.
    void showOverlay(const QImage& picture);

private:
    Qt3DRender::QParameter* share(const QString& name, const QVariant& value = {});

    Qt3DCore::QEntity* root_;
    /// The uniforms that every entity reads.
    std::vector<Qt3DRender::QParameter*> shared_;
    Qt3DRender::QParameter* view_clip_;
    Qt3DRender::QParameter* view_eye_;
    Qt3DRender::QParameter* screen_;
    Qt3DRender::QParameter* picture_clip_;
    Qt3DRender::QParameter* picture_eye_;
    PictureTexture* picture_;
    PictureTexture* overlay_;
    std::array<PictureTexture*, kFaces> face_textures_{};
    std::array<Qt3DCore::QEntity*, kFaces> faces_{};
};

} // namespace craton
