#pragma once

#include "core/model/recipe.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace craton {

class DrawingPage;
class Gallery;

/// The ways to begin a world: one from the gallery, the author's own drawing, or an empty ocean. It
/// changes no document, and deletes itself when it closes.
class StartDialog : public QDialog {
    Q_OBJECT

public:
    /// Pictures are first looked for in `folder`.
    StartDialog(QWidget* parent, QString folder);

    /// Whether a file's name is that of a picture.
    static bool isPicture(const QString& path);
    /// Goes straight to the drawing page, and reads the picture.
    void openDrawing(const QString& path);

Q_SIGNALS:
    /// Just before it is accepted. The recipe's size is the default.
    void chosen(const craton::Recipe& recipe);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* galleryPage();
    QLayout* footer();
    void showPage(bool drawing);
    void askForPicture();
    void finish(const Recipe& recipe);

    QString folder_;
    Gallery* gallery_;
    DrawingPage* drawing_;
    QLabel* heading_;
    QStackedWidget* pages_ = new QStackedWidget;
    QPushButton* start_;
    /// The footer's buttons for each page.
    std::vector<QPushButton*> gallery_buttons_;
    std::vector<QPushButton*> drawing_buttons_;
};

} // namespace craton
