#pragma once

#include "core/model/text.h"

#include <QImage>
#include <QTest>

/// Fails unless `statement` throws an `InputError` that holds `words`.
#define CRATON_REFUSES(statement, words)                                                           \
    do {                                                                                           \
        const QString complaint = craton::complaintOf([&] { statement; });                         \
        QVERIFY2(complaint.contains(words), qUtf8Printable("said: " + complaint));                 \
    } while (false)

namespace craton {

/// A recipe that uses every key.
extern const char* const kFullRecipe;

/// The message of the `InputError` that `action` throws, or an empty string.
QString complaintOf(const std::function<void()>& action);

QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

/// A 16-bit picture of metres + 32768. `metres` takes shares of the width and of the height.
QImage heightPicture(QSize size, const std::function<double(double, double)>& metres);

} // namespace craton
