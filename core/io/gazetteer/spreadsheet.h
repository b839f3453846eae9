#pragma once

#include <QStringList>

#include <functional>

// Rows and cells as spreadsheets read and write them.

namespace craton {

/// UTF-8 with plain line ends, from UTF-8, or from UTF-16 or UTF-32 with a byte-order mark. Throws
/// `InputError`, which names the first line that is none of these.
QByteArray decodedText(const QByteArray& bytes);

/// Calls `take(row, cells)` for each row that is not empty, until it returns false. Rows count from
/// 1 as a spreadsheet's do. Cells are trimmed, and empty ones at the end are left off. Throws
/// `InputError` for a quotation mark that is never closed.
void forEachRow(const QByteArray& text, char separator,
                const std::function<bool(int, const QStringList&)>& take);

/// A quoted cell that a spreadsheet will take for text. What it would run as a formula, or read as
/// a number or a date, gets an apostrophe in front.
QString textCell(const QString& text);
/// Takes that apostrophe off again.
QString withoutGuard(const QString& cell);

/// A cell's text, made fit for a message of one line.
std::string excerptOf(const QString& cell);

} // namespace craton
