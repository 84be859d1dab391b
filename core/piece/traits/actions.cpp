#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

// Traits that act on a key. A log holds their effects, so showing a game needs only their fields.
namespace hexlens {
namespace {

class Trigger final : public Behaviour {
public:
    explicit Trigger(const Fields& type)
        : m_index(type.flag("hasIndex") ? QStringList{type.text("indexName")} : QStringList())
    {
    }

    QStringList propertyNames() const override { return m_index; }
    /// The loop's index is not saved, so outside a loop it is 0.
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return self.piece()
            .inquiry()
            .passing(self.piece().id(), loopIndexName(self.index()))
            .value_or(u"0"_s);
    }

private:
    QStringList m_index;
};

/// Names the property that it changes, and leaves the answer to whoever holds it.
class PropertySetter final : public Behaviour {
public:
    explicit PropertySetter(const Fields& type) : m_name(type.text("name")) {}

    QStringList propertyNames() const override { return {m_name}; }

private:
    QString m_name;
};

TraitRows movingTraits()
{
    using namespace field;
    const Layout placing{{text("menu"), key("key"), text("marker"), text("reportText", "null"),
                          format("x", "0"), format("y", "0"), flag("matchRotation"), key("afterKey"),
                          description, text("slot"), number("placement"), flag("onlyOuter"),
                          flag("copyByName"), list("parameters"), number("version")}};
    return {
        {"delete"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Delete"),
         {{text("menu"), key("key", "D"), description}}},
        {"clone"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Clone"),
         {{text("menu"), key("key", "C"), description}}},
        {"placemark"_L1, QT_TRANSLATE_NOOP("hexlens::Trait", "Place marker"), placing},
        {"replace"_L1, QT_TRANSLATE_NOOP("hexlens::Trait", "Replace"), placing},
        {"sendto"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Send to location"),
         {{text("menu"), key("key"), format("map"), format("board"), format("x"), format("y"),
           text("backMenu"), key("backKey"), format("xIndex", "0"), format("yIndex", "0"),
           format("xStep", "1"), format("yStep", "1"), description, text("mode", "L"), format("zone"),
           format("region"), filter("target"), format("gridLocation")}},
         {{text("backMap"), text("backX"), text("backY")}}},
        {"return"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Return to deck"),
         {{text("menu"), key("key"), text("deck"), text("prompt"), description, number("version"),
           flag("ask", "true"), format("deckName")}}},
        {"translate"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Move fixed distance"),
         {{text("menu"), key("key", "M"), format("x", "0"), format("y", "60"), flag("wholeStack"),
           format("xIndex"), format("yIndex"), format("xStep"), format("yStep"), description}}},
    };
}

TraitRows signallingTraits()
{
    using namespace field;
    return {
        {"macro"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Trigger"),
         {{text("name"), text("menu"), key("key", "T"), filter("when"), keys("watch"), keys("actions"),
           flag("loop"), key("beforeKey"), key("afterKey"), text("loopType", "counted"), filter("while"),
           filter("until"), format("count"), flag("hasIndex"), text("indexName"), format("indexStart", "1"),
           format("indexStep", "1")}},
         {},
         behaviourOf<Trigger>},
        {"report"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Report"),
         {{keys("keys"), format("format"), keys("cycleBackKeys"), list("cycleFormats"), description,
           flag("neverSuppress")}},
         {{number("cycle", "-1")}}},
        {"globalkey"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Global key command"),
         {{text("menu"), key("key", "G"), key("sentKey", "K"), filter("filter"), flag("limitRange"),
           number("range", "1"), flag("suppressReports", "true"), flag("fixedRange", "true"),
           text("rangeProperty"), description, format("deckCount", "-1"), text("target"), flag("muted"),
           list("parameters")}}},
        {"globalhotkey"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Global hotkey"),
         {{text("menu"), key("key", "H"), key("hotkey"), description}}},
        {"setprop"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Set global property"),
         {{format("name"), list("limits"), list("commands"), description,
           text("scope", "Current Zone/Current Map/Module"), format("scopeName")}},
         {},
         behaviourOf<PropertySetter>},
        {"setpieceprop"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Set piece property"),
         {{format("name"), list("limits"), list("commands"), description, text("target"), filter("filter"),
           flag("limitRange"), number("range", "1"), flag("fixedRange", "true"), text("rangeProperty"),
           format("deckCount", "-1"), flag("overrideLimits")}},
         {},
         behaviourOf<PropertySetter>},
        {"playSound"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Play sound"),
         {{format("clip"), text("menu"), key("key", "P"), flag("toOthers"), description,
           flag("neverSuppress")}}},
        {"deselect"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Deselect"),
         {{text("menu"), key("key", "K"), description, flag("leaveStack"), text("mode", "D")}}},
        {"button"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Action button"),
         {{key("key", "A"), number("x"), number("y"), number("width"), number("height"), description,
           flag("opensMenu"), flag("wholePiece"), number("version"), number("corners")},
          {number("x"), number("y")}}},
        {"locCommand"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Multi-location command"),
         {{description, text("kind", "locRegions"), filter("filter"), format("menu"), key("key"),
           flag("thisMapOnly", "true"), format("sortBy"), flag("ascending", "true"), flag("numeric")}}},
    };
}

} // namespace

TraitRows actionTraits()
{
    TraitRows rows = movingTraits();
    std::ranges::move(signallingTraits(), std::back_inserter(rows));
    return rows;
}

} // namespace hexlens
