#include "core/piece/traits/decorations.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/rotation.h"
#include "core/render/painters/painters.h"

// The traits that turn a piece or change what can be clicked.
namespace hexlens {
namespace {

void paintRotation(Figure& figure, const TraitToPaint& self)
{
    figure.turn(self.trait.type().as<Rotation>()->degrees(self.trait.state()));
}

void paintCargo(Figure& figure, const TraitToPaint& self)
{
    const bool turns = self.trait.type().as<Cargo>()->turnsWithMat;
    const std::unique_ptr<PieceReader> mat = turns ? self.piece->other(PieceId(self.trait.state())) : nullptr;
    for (qsizetype i = 0; mat && i < mat->piece().traitCount(); ++i) {
        if (const auto* rotation = mat->piece().trait(i).as<Rotation>()) {
            figure.turn(rotation->degrees(TraitInPlay(*mat, i).state()));
            return;
        }
    }
}

/// Reads `m,0,0,l,5,0,…,c`, or after a `d` the same with spaces and SVG's letters.
QPainterPath parseShape(QStringView text)
{
    const bool isSvg = text.startsWith(u'd');
    const QList<QStringView> tokens =
        isSvg ? text.sliced(1).split(u' ', Qt::SkipEmptyParts) : text.split(u',', Qt::SkipEmptyParts);
    QPainterPath path;
    for (qsizetype next = 0; next < tokens.size();) {
        const auto point = [&] {
            next += 2;
            const QPointF read(tokens.value(next - 2).toDouble(), tokens.value(next - 1).toDouble());
            return read.manhattanLength() < limits::coordinate ? read : QPointF();
        };
        const QStringView verb = tokens[next++];
        if (verb.startsWith(u'n', Qt::CaseInsensitive))
            break; // the name of the image that it was traced from
        if (verb == u"m" || verb == u"M") {
            path.moveTo(point());
        } else if (verb == u"l" || verb == u"L") {
            path.lineTo(point());
        } else if (verb == u"Q") {
            const QPointF control = point();
            path.quadTo(control, point());
        } else if (verb == u"C") {
            const std::array controls{point(), point()};
            path.cubicTo(controls[0], controls[1], point());
        } else {
            path.closeSubpath();
        }
    }
    return path;
}

void replaceShape(Figure& figure, const QString& text, double scale)
{
    const QPainterPath path = parseShape(text);
    if (path.isEmpty())
        return;
    figure.shape = path.toSubpathPolygons(QTransform::fromScale(scale, scale));
    figure.uprightBounds = figure.shapeBounds();
}

void paintOldShape(Figure& figure, const TraitToPaint& self)
{
    replaceShape(figure, self.type().text(field::oldShape.path), 1);
}

void paintShape(Figure& figure, const TraitToPaint& self)
{
    replaceShape(figure, self.type().text(field::shape.path),
                 std::clamp(self.type().real(field::shape.scale), 0.0, 100.0));
}

} // namespace

PainterRows shapePainters()
{
    return {{u"rotate"_s, paintRotation},
            {u"matPiece"_s, paintCargo},
            {u"nonRect"_s, paintOldShape},
            {u"nonRect2"_s, paintShape}};
}

} // namespace hexlens
