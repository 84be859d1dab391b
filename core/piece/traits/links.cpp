#include "core/piece/traits/links.h"

#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

/// A cargo's property, and the mat's property that gives it.
constexpr std::array<std::pair<QLatin1StringView, QLatin1StringView>, 12> matProperties{{
    {"CurrentMat"_L1, "MatName"_L1},
    {"CurrentMatID"_L1, "MatID"_L1},
    {"CurrentMatX"_L1, "CurrentX"_L1},
    {"CurrentMatY"_L1, "CurrentY"_L1},
    {"CurrentMatOffsetX"_L1, "CurrentX"_L1},
    {"CurrentMatOffsetY"_L1, "CurrentY"_L1},
    {"CurrentMatBasicName"_L1, "BasicName"_L1},
    {"CurrentMatPieceName"_L1, "PieceName"_L1},
    {"CurrentMatLocationName"_L1, "LocationName"_L1},
    {"CurrentMatZone"_L1, "CurrentZone"_L1},
    {"CurrentMatBoard"_L1, "CurrentBoard"_L1},
    {"CurrentMatMap"_L1, "CurrentMap"_L1},
}};

QString matPropertyFor(const QString& property)
{
    for (const auto& [own, mats] : matProperties) {
        if (own == property)
            return mats;
    }
    return property;
}

/// Pieces can be linked in a circle, so following a link counts as a question.
PropertyValue askLinked(const PieceReader& linked, const QString& property)
{
    return linked.follow(property, property.constData());
}

/// VASSAL gives a Java list, whose text has an address in memory for each piece. Ours has its id.
QString listOfAttached(const TraitInPlay& self)
{
    self.piece().evaluation().noteGlance();
    QStringList ids;
    for (const PieceId& id : PieceLinks::linked(self.state())) {
        if (self.piece().other(id))
            ids.append(id.text());
    }
    return u'[' + ids.join(", "_L1) + u']';
}

template <typename ShownId>
QString withShownLinks(const QString& state, ShownId shownId)
{
    const QList<PieceId> all = PieceLinks::linked(state);
    QList<PieceId> shown;
    QStringList fields;
    for (const PieceId& id : all) {
        if (const std::optional<PieceId> known = shownId(id))
            fields.append(shown.emplaceBack(*known).text());
    }
    return shown == all ? state : joinSequence(QStringList{QString::number(shown.size())} + fields, ';');
}

} // namespace

QList<PieceId> PieceLinks::linked(const QString& state)
{
    QList<PieceId> ids;
    for (const QString& id : splitSequence(state, ';').mid(1))
        ids.append(PieceId(id));
    return ids;
}

QString PieceLinks::censored(const QString& state, Censor& censor) const
{
    return withShownLinks(state, [&](const PieceId& id) { return censor.shownId(id); });
}

QString Attachment::censored(const QString& state, Censor& censor) const
{
    // Anyone sees what lies on a mat, but an attachment would tell a masked unit from a dummy.
    return withShownLinks(
        state, [&](const PieceId& id) { return censor.isMasked(id) ? std::nullopt : censor.shownId(id); });
}

PropertyValue Mat::property(const QString& property, const TraitInPlay& self) const
{
    if (property == "MatName"_L1)
        return name;
    if (property == "MatID"_L1)
        return name + u'_' + self.piece().id().text();
    if (property == "NoStack"_L1)
        return flagText(true);
    self.piece().evaluation().noteGlance();
    return QString::number(linked(self.state()).size());
}

PropertyValue Attachment::property(const QString& property, const TraitInPlay& self) const
{
    if (property == "AttachName"_L1)
        return name;
    if (property == "AttachList"_L1)
        return listOfAttached(self);
    const bool isPrefixed = !name.isEmpty() && property.startsWith(name + u'_');
    const QString asked = isPrefixed ? property.sliced(name.size() + 1) : property;
    const bool isCount = asked == "AttachCount"_L1;
    if (!isCount && !isPrefixed)
        return std::nullopt;

    self.piece().evaluation().noteGlance();
    int count = 0;
    for (const PieceId& id : linked(self.state())) {
        const std::unique_ptr<PieceReader> attached = self.piece().other(id);
        if (attached && !isCount)
            return askLinked(*attached, asked);
        count += attached ? 1 : 0;
    }
    return isCount ? QString::number(count) : std::optional<QString>();
}

QStringList Cargo::propertyNames() const
{
    QStringList names{u"IsCargo"_s, u"IgnoreGrid"_s};
    for (const auto& [own, mats] : matProperties)
        names.append(own);
    for (int i = 0; i < 10; ++i)
        names.append(u"CurrentMatProp%1"_s.arg(i));
    return names;
}

PropertyValue Cargo::property(const QString& property, const TraitInPlay& self) const
{
    if (property == "IsCargo"_L1)
        return flagText(true);
    const std::unique_ptr<PieceReader> mat = self.piece().other(PieceId(self.state()));
    if (!mat)
        return std::nullopt;
    if (property == "IgnoreGrid"_L1)
        return flagText(true);
    const QString asked = matPropertyFor(property);
    if (property.startsWith("CurrentMatOffset"_L1))
        return QString::number(mat->placeProperty(asked).value_or(QString()).toLongLong()
                               - self.piece().placeProperty(asked).value_or(QString()).toLongLong());
    return askLinked(*mat, asked);
}

QString Cargo::censored(const QString& state, Censor& censor) const
{
    return censor.shownId(PieceId(state)).value_or(PieceId(u"noMat"_s)).text();
}

TraitRows linkTraits()
{
    return {
        {.prefix = "mat"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Mat"),
         .type = field::mat,
         .state = field::linksState,
         .makeBehaviour = behaviourOf<Mat>,
         .isQuiet = true},
        {.prefix = "matPiece"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Mat cargo"),
         .type = field::cargo,
         .state = field::cargoState,
         .makeBehaviour = behaviourOf<Cargo>,
         .isQuiet = true},
        {.prefix = "attach"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Attachment"),
         .type = field::attachment,
         .state = field::linksState,
         .makeBehaviour = behaviourOf<Attachment>},
    };
}

} // namespace hexlens
