#pragma once

#include <QImage>

namespace craton {

/// Reads a picture the right way up, with all of its bits and no change of gamma. The size is
/// checked before any memory is taken. Throws `InputError` with the cause.
QImage readPicture(const QString& path, std::int64_t most_pixels);

} // namespace craton
