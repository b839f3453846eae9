#pragma once

#include "ui/views/patch_mesh.h"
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

/// How one frame is lit and coloured. Shares run from 0 to 1.
struct GlobeLight {
    /// From the planet towards its sun.
    Vec3 sun = Vec3::UnitX();
    /// The land's own colours, against the map's.
    double land = 0;
    /// A real atmosphere, against the map's glow.
    double air = 0;
    /// The ground's own slopes shade the map.
    double shading = 0;
    /// What is finer than the skins, underfoot.
    bool shows_grain = true;
    bool shows_patches = false;
};

/// The globe's Qt3D entities: the patches, and the sky behind them. A plain map has shaders of its
/// own, which are quick in software. They are all in `resources/shaders`.
class GlobeScene {
public:
    /// `root` owns what this makes.
    explicit GlobeScene(Qt3DCore::QEntity* root);

    void draw(const GlobeProjection& view, const PatchChoice& choice, const GlobeLight& light);
    /// One for each face, of one size. With none, the globe is blank.
    void showFaces(const std::vector<QImage>& pictures);
    /// Casts a picture onto the ground from the eye that it was drawn for.
    void showPicture(const GlobeEye& eye, const QImage& picture);
    /// A picture that covers the screen.
    void showOverlay(const QImage& picture);

private:
    /// The uniforms are shared by every entity.
    void set(const char* uniform, const QVariant& value);
    /// The patches and the sky in one pair of shaders. Call it once every uniform has been set.
    Qt3DCore::QEntity* makeGlobe(const QString& look);

    Qt3DCore::QEntity* root_;
    std::map<std::string_view, Qt3DRender::QParameter*> uniforms_;
    PatchMesh* patches_;
    PictureTexture* faces_;
    PictureTexture* picture_;
    PictureTexture* overlay_;
    /// Each is null until it is first drawn.
    Qt3DCore::QEntity* map_globe_ = nullptr;
    Qt3DCore::QEntity* land_globe_ = nullptr;
};

} // namespace craton
