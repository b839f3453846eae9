#include "core/io/exports/svg_writer.h"

#include "core/io/exports/path_text.h"
#include "core/io/exports/sheet_picture.h"

#include <QSet>
#include <QXmlStreamWriter>

namespace craton {
namespace {

QString number(double value, int decimals = 2) {
    return QString::fromStdString(decimalText(value, decimals));
}

QString familiesOf(const QFont& font) {
    QStringList families;
    for (QString family : font.families()) {
        // Other systems know the book face without its optical size, and given that size Inkscape
        // shapes with one cut and draws with another.
        family = family.startsWith("EB Garamond ") ? "EB Garamond" : family;
        families << '\'' + family.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
    }
    return (families << "serif").join(", ");
}

class SvgWriter {
public:
    SvgWriter(const Sheet& sheet, double dpi, OutputFile& file)
        : sheet_(sheet), dpi_(dpi), file_(file), xml_(&buffer_) {
        buffer_.open(QIODevice::WriteOnly);
    }

    void begin(const QString& title) {
        const QSizeF size = sheet_.size_pt;
        xml_.writeStartDocument();
        open("svg");
        set("xmlns", "http://www.w3.org/2000/svg");
        set("xmlns:xlink", "http://www.w3.org/1999/xlink");
        set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
        set("width", number(size.width()) + "pt");
        set("height", number(size.height()) + "pt");
        set("viewBox", "0 0 " + number(size.width()) + ' ' + number(size.height()));
        set("stroke-linecap", "round");
        set("stroke-linejoin", "round");
        if (!title.isEmpty()) {
            xml_.writeTextElement("title", xmlText(title));
        }
    }

    void add(const SheetLayer& layer) {
        QString clip;
        if (!layer.clip.isEmpty()) {
            clip = newId("clip");
            open("clipPath");
            set("id", clip);
            openPath(layer.clip, "clip-rule");
            close(2);
        }
        open("g");
        set("id", layerId(layer.name));
        set("inkscape:groupmode", "layer");
        set("inkscape:label", xmlText(layer.name));
        if (!clip.isEmpty()) {
            set("clip-path", "url(#" + clip + ')');
        }
        for (const SheetItem& item : layer.items) {
            checkCancelled();
            std::visit([this](const auto& held) { draw(held); }, item);
        }
        close();
        flush();
    }

    void end() {
        xml_.writeEndDocument();
        flush();
    }

private:
    /// Qt's own indenting would put spaces inside the text.
    void open(const char* name) {
        xml_.writeCharacters("\n");
        xml_.writeStartElement(name);
    }
    void close(int count = 1) {
        for (; count > 0; --count) {
            xml_.writeEndElement();
        }
    }
    void set(const QString& name, const QString& value) { xml_.writeAttribute(name, value); }

    void flush() {
        file_.write({buffer_.data().constData(), static_cast<std::size_t>(buffer_.pos())});
        buffer_.seek(0);
    }

    QString newId(const char* stem) { return stem + QString::number(++ids_); }

    /// Illustrator shows the id as the layer's name.
    QString layerId(QString name) {
        for (QChar& letter : name) {
            letter = letter.isLetter() ? letter : '_';
        }
        const QString id = name.isEmpty() || layer_ids_.contains(name) ? name + newId("_") : name;
        layer_ids_.insert(id);
        return id;
    }

    void openPath(const QPainterPath& path, const char* rule) {
        open("path");
        set("d", QString::fromStdString(pathText(path, PathSyntax::Svg)));
        if (rule && path.fillRule() == Qt::OddEvenFill) {
            set(rule, "evenodd");
        }
    }

    void setPaint(const QString& part, const QColor& colour) {
        set(part, colour.isValid() ? colour.name() : "none");
        if (colour.isValid() && colour.alpha() < 255) {
            set(part + "-opacity", number(colour.alphaF(), 3));
        }
    }

    void draw(const Shape& shape) {
        if (shape.path.isEmpty()) {
            return;
        }
        openPath(shape.path, shape.fill.isValid() ? "fill-rule" : nullptr);
        setPaint("fill", shape.fill);
        if (shape.line.isValid()) {
            setPaint("stroke", shape.line);
            set("stroke-width", number(shape.line_pt, 3));
            QStringList dashes;
            for (const double dash_pt : shape.dashes_pt) {
                dashes << number(dash_pt, 3);
            }
            if (!dashes.isEmpty()) {
                set("stroke-dasharray", dashes.join(' '));
            }
        }
        close();
    }

    void draw(const Lettering& lettering) {
        const bool curves = lettering.baseline.size() > 2;
        const QString baseline = curves ? newId("baseline") : QString();
        if (curves) {
            QPainterPath path;
            path.addPolygon(lettering.baseline);
            open("defs");
            openPath(path, nullptr);
            set("id", baseline);
            close(2);
        }
        open("text");
        setType(lettering);
        if (curves) {
            xml_.writeStartElement("textPath");
            set("xlink:href", '#' + baseline);
            set("startOffset", "50%");
        } else {
            const QLineF line(lettering.baseline.front(), lettering.baseline.back());
            set("transform", QStringLiteral("translate(%1 %2) rotate(%3)")
                                 .arg(number(line.center().x()), number(line.center().y()),
                                      number(std::remainder(-line.angle(), 360))));
        }
        xml_.writeCharacters(xmlText(lettering.text));
        close(curves ? 2 : 1);
    }

    void setType(const Lettering& lettering) {
        const QFont& font = lettering.font;
        set("xml:space", "preserve");
        set("text-anchor", "middle");
        set("font-family", xmlText(familiesOf(font)));
        set("font-size", number(lettering.size_pt));
        setPaint("fill", lettering.colour);
        if (font.italic()) {
            set("font-style", "italic");
        }
        if (font.weight() != QFont::Normal) {
            set("font-weight", QString::number(font.weight()));
        }
        if (font.capitalization() == QFont::SmallCaps) {
            set("font-variant", "small-caps");
        }
        if (lettering.tracking_pt != 0) {
            set("letter-spacing", number(lettering.tracking_pt));
        }
        if (lettering.text.isRightToLeft()) {
            set("direction", "rtl");
        }
    }

    void openImage(const QRectF& area, const char* type, const QByteArray& bytes) {
        open("image");
        set("x", number(area.x()));
        set("y", number(area.y()));
        set("width", number(area.width()));
        set("height", number(area.height()));
        set("preserveAspectRatio", "none");
        set("xlink:href", QStringLiteral("data:image/%1;base64,").arg(type) + bytes.toBase64());
    }

    void draw(const Wash& wash) {
        const PackedWash packed = pack(wash, {QPointF(), sheet_.size_pt}, dpi_);
        if (packed.size.isEmpty()) {
            return;
        }
        QString mask;
        if (!packed.opacity.isNull()) {
            QBuffer png;
            packed.opacity.save(&png, "PNG");
            mask = newId("mask");
            open("mask");
            set("id", mask);
            openImage(packed.area_pt, "png", png.data());
            close(2);
        }
        openImage(packed.area_pt, "jpeg", packed.jpeg);
        if (!mask.isEmpty()) {
            set("mask", "url(#" + mask + ')');
        }
        close();
    }

    const Sheet& sheet_;
    double dpi_;
    OutputFile& file_;
    QBuffer buffer_;
    QXmlStreamWriter xml_;
    int ids_ = 0;
    QSet<QString> layer_ids_;
};

} // namespace

QString xmlText(QString text) {
    for (QChar& letter : text) {
        letter = letter < u' ' || letter.unicode() >= 0xfffe ? u' ' : letter;
    }
    return text;
}

void writeSvg(const Sheet& sheet, const QString& title, double dpi, OutputFile& file,
              const ProgressReport& report) {
    SvgWriter writer(sheet, dpi, file);
    writer.begin(title);
    double done = 0;
    for (const SheetLayer& layer : sheet.layers) {
        writer.add(layer);
        if (report) {
            report(++done / static_cast<double>(sheet.layers.size()));
        }
    }
    writer.end();
}

} // namespace craton
