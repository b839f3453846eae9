#pragma once

#include <QImage>
#include <Qt3DRender/QTexture>

namespace craton {

/// A texture that shows a picture of any size, with premultiplied alpha and its top row at 0.
class PictureTexture : public Qt3DRender::QTexture2D {
public:
    explicit PictureTexture(Qt3DCore::QNode* parent);

    /// A null picture is transparent.
    void show(const QImage& picture);

private:
    class Source;
    Source* source_;
};

} // namespace craton
