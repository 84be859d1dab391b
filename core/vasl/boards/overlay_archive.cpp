#include "core/vasl/boards/overlay_archive.h"

#include "core/base/java.h"
#include "core/base/natural_order.h"

#include <QRegularExpression>

#include <ranges>

namespace hexlens {
namespace {

constexpr int overlayTurns = 6;

QString overlayEntry(const QString& overlay, int turn)
{
    // Beaches and oceans that look alike share their images.
    static const QHash<QString, QString> aliases{{u"be2"_s, u"be1"_s}, {u"be3"_s, u"be1"_s},
                                                 {u"be5"_s, u"be4"_s}, {u"be6"_s, u"be4"_s},
                                                 {u"oc2"_s, u"oc1"_s}, {u"oc4"_s, u"oc3"_s}};
    return OverlayArchive::filePrefix + aliases.value(overlay, overlay) + QChar(u'a' + turn) + ".gif"_L1;
}

/// Archives differ in the letter case of their images' names.
std::optional<QString> entryInAnyCase(const Archive& zip, const QString& entry)
{
    const auto found = std::ranges::find_if(
        zip.names(), [&](const QString& name) { return name.compare(entry, Qt::CaseInsensitive) == 0; });
    return found == zip.names().end() ? std::nullopt : std::optional(*found);
}

std::optional<int> turnBetween(const DisplayGrid& grid, HexLabel first, HexLabel second)
{
    for (int side = 0; side < overlayTurns; ++side) {
        if (first == second || grid.neighbour(first, side) == second)
            return side;
    }
    return std::nullopt;
}

/// Origin hexes count from the image's own A1. On the right half of a double board, VASL measures
/// them from the first hex of the picture.
QPoint originCentre(const DisplayGrid& grid, HexLabel origin)
{
    if (grid.firstCentre.x() < -grid.pitch)
        origin.column += java::round(-grid.firstCentre.x() / grid.pitch);
    if (grid.firstCentre.y() < -grid.height)
        origin.row += java::round(-grid.firstCentre.y() / grid.height + 0.5);
    return grid.centre(origin);
}

} // namespace

QString OverlayArchive::familyOf(const QString& overlay)
{
    static const QRegularExpression number(uR"((?<=\D)\d+$)"_s);
    const QString name = overlay.toUpper();
    return !name.isEmpty() && name.front().isDigit() ? name : QString(name).remove(number);
}

OverlayArchive::Pointer OverlayArchive::read(const Archive::Pointer& zip)
{
    OverlayArchive family{zip};
    for (const auto& [key, text] : dataLinesOf(*zip)) {
        if (key == "placeat"_L1)
            family.fixedHexes = text.split(u' ');
        else if (text.contains(u';'))
            family.originHexes.insert(key, text.split(u';'));
    }
    const Result<QByteArray> xml = zip->read(BoardArchive::metadataEntry);
    family.rules = PictureRules::read(Element::parseIfRead(xml).value_or(Element()));
    return std::make_shared<const OverlayArchive>(std::move(family));
}

QStringList OverlayArchive::overlayNames() const
{
    static const QRegularExpression image(uR"(^ovr(.*\d)a\.gif$)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList names = originHexes.keys();
    for (const QString& entry : zip->names())
        names.append(image.match(entry).captured(1).toLower());
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return !entryInAnyCase(*zip, overlayEntry(name, 0)); });
    std::ranges::sort(names, naturalOrder());
    return names;
}

bool OverlayArchive::coversOneHex(const QString& overlay) const
{
    return entryInAnyCase(*zip, overlayEntry(overlay, 0)) && !entryInAnyCase(*zip, overlayEntry(overlay, 3));
}

Result<QList<Decal>> OverlayArchive::place(const OverlayChoice& choice, const DisplayGrid& grid,
                                           const QStringList& activeRules, const ImageSizer& sizer) const
{
    const QString name = choice.name.toLower();
    const QString firstText = fixedHexes.value(0, choice.firstHex);
    const QString secondText = coversOneHex(name) ? firstText : fixedHexes.value(1, choice.secondHex);
    const std::optional<HexLabel> first = HexLabel::parse(firstText);
    const std::optional<HexLabel> second = HexLabel::parse(secondText);
    if (!first || !second)
        return fail(Tr::tr("\"%1\" is not a hex.").arg(first ? secondText : firstText));
    const std::optional<int> turn = turnBetween(grid, *first, *second);
    if (!turn)
        return fail(Tr::tr("%1 and %2 are not neighbours.").arg(first->text(), second->text()));

    const QStringList usualOrigins = u"b2;b1;c1;d1;d2;c3"_s.split(u';');
    const std::optional<HexLabel> origin =
        HexLabel::parse(originHexes.value(name, usualOrigins).value(*turn));
    const std::optional<QString> entry = entryInAnyCase(*zip, overlayEntry(name, *turn));
    if (!entry || !origin)
        return fail(overlayNames().contains(name) ? Tr::tr("The overlay cannot be turned that way.")
                                                  : Tr::tr("%1 does not hold the overlay.").arg(zip->path()));

    const QPoint corner = grid.centre(*first) - originCentre(grid, *origin);
    const QSize size = measureEntry(sizer, zip, *entry).value_or(QSize(0, 0));
    QList<Decal> decals{{zip, *entry, corner, false, name, {}, size}};
    for (Decal decal : ruleDecals(zip, rules, activeRules)) {
        decal.isTurned = *turn != 0;
        decal.size = measureEntry(sizer, zip, decal.entry).value_or(QSize(0, 0));
        if (decal.isTurned)
            decal.corner =
                QPoint(size.width() - decal.size.width(), size.height() - decal.size.height()) - decal.corner;
        decal.corner += corner;
        decals.append(decal);
    }
    return decals;
}

QList<Decal> ruleDecals(const Archive::Pointer& zip, const PictureRules& rules,
                        const QStringList& activeRules)
{
    QList<Decal> decals;
    for (const ImageRule& rule : rules.imageRules | std::views::reverse) {
        if (!activeRules.contains(rule.name))
            continue;
        for (const ImageRule::Image& image : rule.images)
            decals.append({zip,
                           entryInAnyCase(*zip, image.entry).value_or(image.entry),
                           image.corner,
                           false,
                           {},
                           rule.name});
    }
    return decals;
}

} // namespace hexlens
