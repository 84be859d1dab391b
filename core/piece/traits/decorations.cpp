#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

// Traits that mostly draw. Their painters read the fields by name.
namespace hexlens {
namespace {

class MovedMark final : public Behaviour {
public:
    explicit MovedMark(const Fields& /*type*/) {}

    QStringList propertyNames() const override { return {u"Moved"_s}; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return flagText(self.state() == "true"_L1);
    }
};

class AreaOfEffect final : public Behaviour {
public:
    explicit AreaOfEffect(const Fields& type) : m_name(type.text("name")), m_isAlwaysOn(type.flag("alwaysOn"))
    {
    }

    QStringList propertyNames() const override { return {m_name + "_Active"_L1}; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return flagText(m_isAlwaysOn || self.state() == "true"_L1);
    }

private:
    QString m_name;
    bool m_isAlwaysOn;
};

} // namespace

TraitRows decorationTraits()
{
    using namespace field;
    const char* const shapeTitle = QT_TRANSLATE_NOOP("hexlens::Trait", "Shape");
    return {
        {"markmoved"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Mark when moved"),
         {{image("image"), number("x"), number("y"), text("menu"), key("key", "M"), description,
           flag("ignoreSameLocation"), text("setMenu"), key("setKey"), text("clearMenu"), key("clearKey")}},
         {{flag("moved")}},
         behaviourOf<MovedMark>},
        {"footprint"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Movement trail"),
         {{key("key", "T"), text("menu"), flag("startsVisible"), flag("visibleToAll"), number("radius", "10"),
           colour("fill", "255,255,255"), colour("line", "0,0,0"), number("selectedOpacity", "100"),
           number("opacity", "50"), number("edgePoints", "20"), number("edgeDisplay", "30"),
           real("lineWidth", "1.0"), key("onKey"), key("offKey"), key("clearKey"), description,
           flag("lastPerLocation")}},
         {{flag("visible"), text("map"), number("points")}, {text("item")}}},
        {"AreaOfEffect"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Area of effect"),
         {{colour("colour", "128,128,128"), number("opacity", "30"), number("radius", "1"),
           flag("alwaysOn", "true"), text("menu"), key("key"), text("shader"), flag("fixedRadius", "true"),
           text("radiusProperty"), description, text("name"), text("onMenu"), key("onKey"), text("offMenu"),
           key("offKey"), flag("visibleToAll", "true")}},
         {{flag("active")}},
         behaviourOf<AreaOfEffect>},
        {"border"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Border"),
         {{text("property"), description, number("thickness", "2"), colour("colour", "255,0,0"),
           text("secondProperty"), text("mode", "AND")}}},
        {.prefix = "nonRect"_L1,
         .title = shapeTitle,
         .type = {.fields = {text("path")}, .delimiter = Layout::undivided},
         .successor = "nonRect2"_L1},
        {"nonRect2"_L1, shapeTitle, {{real("scale", "1.0"), text("path")}}},
    };
}

} // namespace hexlens
