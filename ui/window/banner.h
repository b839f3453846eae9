#pragma once

#include <QLabel>

namespace craton {

/// One line of plain text above the world, which stays until the author closes it.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void showNotice(const QString& text);
    void showError(const QString& text);
    /// Once what failed has been done after all. A notice stays.
    void closeError();
    /// Empty while it is closed.
    QString text() const { return isHidden() ? QString() : label_->text(); }

private:
    QLabel* label_;
    bool is_error_ = false;
};

} // namespace craton
