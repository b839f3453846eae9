#pragma once

#include "core/story/facts/verdict.h"

#include <QAbstractButton>
#include <QLabel>

namespace craton {

/// The mark before a sentence. Each has its own shape, so that none depends on its colour.
enum class Standing : std::uint8_t { Unknown, Holds, Broken, Excused, Flagged, Offered, Chosen };

/// `verdict` may be null.
Standing standingOf(const Verdict* verdict);
QColor colourOf(Standing standing);
/// About 16 px across. `ink` is for what is drawn over `colour`.
void drawStanding(QPainter& painter, QPointF at, Standing standing, const QColor& colour,
                  const QColor& ink);

/// A sentence that can be clicked, with a mark before it and a remark under it.
class StatementRow : public QAbstractButton {
    Q_OBJECT

public:
    StatementRow();

    void say(Standing standing, const QString& sentence, const QString& remark);
    void setLit(bool is_lit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* sentence_;
    QLabel* remark_;
    Standing standing_ = Standing::Unknown;
    bool is_lit_ = false;
};

} // namespace craton
