#include "ui/views/texture_shelf.h"

#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

namespace craton {

TextureShelf::TextureShelf(Qt3DCore::QNode* parent, QSize size, int places, Texels texels)
    : QTexture2DArray(parent), texels_(texels), places_(places) {
    setSize(size.width(), size.height());
    setLayers(places);
    setFormat(texels == Texels::Floats ? RGBA32F : RGBA8_UNorm);
    setMinificationFilter(texels == Texels::Floats ? Nearest : Linear);
    setMagnificationFilter(minificationFilter());
}

int TextureShelf::placeOf(const std::shared_ptr<const void>& item,
                          const std::function<QByteArray()>& bytes) {
    const auto found = layers_.find(item.get());
    if (found != layers_.end() && !places_[found->second].item.expired()) {
        places_[found->second].frame = frame_;
        return found->second;
    }
    const auto stalest = found != layers_.end()
                             ? places_.begin() + found->second
                             : std::ranges::min_element(places_, {}, &Place::frame);
    if (stalest->frame == frame_) {
        return -1;
    }
    const auto layer = static_cast<int>(stalest - places_.begin());
    layers_.erase(stalest->address);
    layers_[item.get()] = layer;
    *stalest = {item.get(), item, frame_};
    upload(layer, bytes());
    return layer;
}

void TextureShelf::upload(int layer, const QByteArray& bytes) {
    const bool is_float = texels_ == Texels::Floats;
    auto data = Qt3DRender::QTextureImageDataPtr::create();
    data->setTarget(QOpenGLTexture::Target2DArray);
    data->setWidth(width());
    data->setHeight(height());
    data->setDepth(1);
    data->setLayers(1);
    data->setFaces(1);
    data->setMipLevels(1);
    data->setFormat(is_float ? QOpenGLTexture::RGBA32F : QOpenGLTexture::RGBA8_UNorm);
    data->setPixelFormat(QOpenGLTexture::RGBA);
    data->setPixelType(is_float ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
    data->setData(bytes, is_float ? 16 : 4);

    Qt3DRender::QTextureDataUpdate update;
    update.setLayer(layer);
    update.setData(data);
    updateData(update);
}

} // namespace craton
