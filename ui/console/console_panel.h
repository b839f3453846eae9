#pragma once

#include "ui/console/console.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace craton {

/// The console's transcript and its line of input. Tab completes, and Up and Down recall.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Console& console);

    /// The lines typed so far, oldest first.
    const QStringList& history() const { return history_; }
    void setHistory(QStringList history);

Q_SIGNALS:
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    enum class Voice : std::uint8_t { Author, Reply, Error };

    void submit();
    void print(const QString& line, Voice voice);
    void colourTranscript();
    void recall(int step);
    void offer();

    Console& console_;
    QPlainTextEdit* transcript_;
    QLineEdit* input_;
    QLabel* offers_;
    QStringList history_;
    /// The history's size while a new line is being typed, which `unsent_` then keeps.
    qsizetype recalled_ = 0;
    QString unsent_;
};

} // namespace craton
