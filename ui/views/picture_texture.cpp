#include "ui/views/picture_texture.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace craton {
namespace {

/// Hands Qt3D a picture's own bytes, which spares the GUI thread a conversion.
class Pixels : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit Pixels(QImage picture) : picture_(std::move(picture)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override {
        auto data = Qt3DRender::QTextureImageDataPtr::create();
        data->setTarget(QOpenGLTexture::Target2D);
        data->setWidth(picture_.width());
        data->setHeight(picture_.height());
        data->setDepth(1);
        data->setLayers(1);
        data->setFaces(1);
        data->setMipLevels(1);
        data->setFormat(QOpenGLTexture::RGBA8_UNorm);
        data->setPixelFormat(QOpenGLTexture::BGRA);
        data->setPixelType(QOpenGLTexture::UInt32_RGBA8_Rev);
        data->setData({reinterpret_cast<const char*>(picture_.constBits()), picture_.sizeInBytes()},
                      4);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override {
        const auto* pixels = dynamic_cast<const Pixels*>(&other);
        return pixels != nullptr && pixels->picture_.cacheKey() == picture_.cacheKey();
    }

    qintptr id() const override { return Qt3DCore::functorTypeId<Pixels>(); }

private:
    QImage picture_;
};

} // namespace

class PictureTexture::Source : public Qt3DRender::QAbstractTextureImage {
public:
    void show(const QImage& picture) {
        pixels_ = QSharedPointer<Pixels>::create(
            picture.convertToFormat(QImage::Format_ARGB32_Premultiplied));
        notifyDataGeneratorChanged();
    }

protected:
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return pixels_; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr pixels_;
};

PictureTexture::PictureTexture(Qt3DCore::QNode* parent) : QTexture2D(parent), source_(new Source) {
    setMinificationFilter(Linear);
    setMagnificationFilter(Linear);
    show({});
    addTextureImage(source_);
}

void PictureTexture::show(const QImage& picture) {
    QImage clear(1, 1, QImage::Format_ARGB32_Premultiplied);
    clear.fill(Qt::transparent);
    source_->show(picture.isNull() ? clear : picture);
}

} // namespace craton
