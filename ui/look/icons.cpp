#include "ui/look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace craton {
namespace {

Drawing undoArrow() {
    return Drawing()
        .line({{9, 5}, {4, 10}, {9, 15}})
        .curve({{4, 10}, {8, 10}, {11, 10}, {14, 10}, {21, 10}, {21, 19}, {13, 19}});
}

Drawing island() {
    const Drawing coast =
        Drawing()
            .curve({{9, 3.5}, {13, 1.5}, {14, 6}, {17, 5.5}, {23, 5}, {22, 11}, {20, 14}})
            .curve({{20, 14}, {18, 17}, {19, 23}, {14, 21}, {11, 20}, {11, 18}, {7, 18}})
            .curve({{7, 18}, {1, 18}, {2, 13}, {4, 10.5}, {6, 8}, {5, 5.5}, {9, 3.5}});
    return Drawing(coast).circle({12, 11.5}, 1.3).wash(coast);
}

} // namespace

Drawing drawingOf(Glyph glyph) {
    Drawing pen;
    switch (glyph) {
    case Glyph::Select:
        return pen.loop({{6, 3}, {19, 13}, {12.5, 14}, {9, 20.5}});
    case Glyph::Continent:
        return island();
    case Glyph::Ocean:
        return pen.wave(7).wave(12.5).wave(18);
    case Glyph::Undo:
        return undoArrow();
    case Glyph::Redo:
        return undoArrow().mirrored();
    case Glyph::Globe:
        return pen.circle({12, 12}, 9).oval({12, 12}, 4, 9).line({{3, 12}, {21, 12}});
    case Glyph::Map:
        return pen.loop({{3, 6}, {9, 4}, {15, 6}, {21, 4}, {21, 18}, {15, 20}, {9, 18}, {3, 20}})
            .line({{9, 4}, {9, 18}})
            .line({{15, 6}, {15, 20}});
    case Glyph::Nucleus:
        return pen.circle({12, 12}, 8).circle({12, 12}, 2).circle({12, 12}, 0.7);
    case Glyph::Boundary:
        return pen.line({{2, 16}, {22, 16}})
            .line({{4, 16}, {7.5, 9}, {11, 16}})
            .line({{13, 16}, {16.5, 9}, {20, 16}});
    case Glyph::Motion:
        return pen.line({{5, 19}, {19, 5}}).line({{10, 5}, {19, 5}, {19, 14}});
    case Glyph::Wind:
        return pen.curve({{3, 9}, {6, 9}, {9, 9}, {12, 9}, {17, 9}, {16, 2}, {11.5, 4.5}})
            .curve({{3, 13}, {8, 13}, {13, 13}, {18, 13}, {23, 13}, {22, 21}, {17, 18}})
            .line({{5, 17}, {11, 17}});
    case Glyph::Currents:
        return pen.curve({{20, 12}, {20, 1}, {4, 1}, {4, 12}, {4, 20}, {12, 22}, {16, 18.5}})
            .curve({{9, 12}, {9, 8}, {15, 8}, {15, 12}})
            .line({{17, 10}, {20, 13.5}, {22.5, 9.5}});
    case Glyph::Grid:
        return pen.line({{9, 4}, {9, 20}})
            .line({{15, 4}, {15, 20}})
            .line({{4, 9}, {20, 9}})
            .line({{4, 15}, {20, 15}});
    case Glyph::Compare:
        return pen.box({3, 5, 18, 14}).line({{12, 2.5}, {12, 21.5}});
    case Glyph::Play:
        return pen.loop({{7, 4.5}, {19, 12}, {7, 19.5}});
    case Glyph::Pause:
        return pen.line({{8.5, 5}, {8.5, 19}}).line({{15.5, 5}, {15.5, 19}});
    case Glyph::Dice:
        return pen.box({4, 4, 16, 16})
            .circle({8.5, 8.5}, 0.5)
            .circle({12, 12}, 0.5)
            .circle({15.5, 15.5}, 0.5);
    case Glyph::Close:
        return pen.line({{6, 6}, {18, 18}}).line({{18, 6}, {6, 18}});
    case Glyph::Back:
        return pen.line({{14, 6}, {8, 12}, {14, 18}});
    case Glyph::Down:
        return pen.line({{6, 9}, {12, 15}, {18, 9}});
    case Glyph::Forward:
        return pen.line({{10, 6}, {16, 12}, {10, 18}});
    case Glyph::Clock:
        return pen.circle({12, 12}, 8.5).line({{12, 7}, {12, 12}, {15.5, 14}});
    case Glyph::Tick:
        return pen.line({{6, 12.5}, {10.5, 17}, {18, 7.5}});
    }
    return pen;
}

namespace {

void draw(QPainter& painter, const Drawing& drawing, const QRectF& box, const QColor& colour,
          double weight = 1.7) {
    const double scale = std::min(box.width(), box.height()) / Drawing::kSide;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-Drawing::kSide / 2, -Drawing::kSide / 2);
    painter.fillPath(drawing.washed(), colours::faded(colour, 0.22));
    painter.strokePath(drawing.path(),
                       QPen(colour, weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Drawing drawing, const QColor& colour)
        : drawing_(std::move(drawing)), colour_(colour), following_(colours::following(colour)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const QColor& own = following_ ? *following_ : colour_;
        const QColor lit = state == QIcon::On ? colours::kAccent : own;
        draw(*painter, drawing_, rect, mode == QIcon::Disabled ? colours::kFaint : lit);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    QIconEngine* clone() const override { return new GlyphEngine(*this); }

private:
    Drawing drawing_;
    QColor colour_;
    const QColor* following_;
};

} // namespace

void drawGlyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour) {
    draw(painter, drawingOf(glyph), box, colour, glyph == Glyph::Tick ? 3 : 1.7);
}

QIcon iconOf(const Drawing& drawing, const QColor& colour) {
    return QIcon(new GlyphEngine(drawing, colour));
}

QIcon iconOf(Glyph glyph, const QColor& colour) {
    return iconOf(drawingOf(glyph), colour);
}

} // namespace craton
