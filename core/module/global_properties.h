#pragma once

#include "core/module/map_definition.h"

#include <QHash>
#include <QMap>

#include <cstdint>

namespace hexlens {

/// The values that a property takes.
struct PropertyRange {
    enum class Kind : std::uint8_t { Text, Number, Flag };

    Kind kind = Kind::Text;
    std::optional<int> least{};
    std::optional<int> most{};
    bool wraps = false;

    static PropertyRange read(const Element& property);
};

/// A named value of the module, of a map or of a zone.
struct GlobalProperty {
    enum class Origin : std::uint8_t {
        Declared,   ///< a global or zone property, or a scenario option
        Component,  ///< set by dice or by the turn track
        Preference, ///< each user's own
        Constant,
    };

    QString name;
    QString initialValue;
    Origin origin;
    QString description{};
    PropertyRange range{};
    std::optional<MapIndex> map{};
    QString board{};
    QString zone{};
};

enum class PropertyIndex : std::int32_t {};

/// Every global property of a module. A game stores their values by index.
class GlobalProperties {
public:
    GlobalProperties() = default;
    GlobalProperties(const Element& root, const std::vector<MapDefinition>& maps);

    qsizetype count() const { return m_all.size(); }
    const GlobalProperty& operator[](PropertyIndex index) const { return m_all[qToUnderlying(index)]; }
    /// All that have this name, in build order.
    QList<PropertyIndex> named(const QString& name) const { return m_byName.value(name); }
    std::optional<PropertyIndex> ofModule(const QString& name) const;

private:
    void add(const GlobalProperty& property);
    void addOfModule(const Element& element);
    void addOfMap(const MapDefinition& map);

    QList<GlobalProperty> m_all;
    QHash<QString, QList<PropertyIndex>> m_byName;
    QMap<std::tuple<QString, std::optional<MapIndex>, QString, QString>, PropertyIndex> m_byNameAndPlace;
};

} // namespace hexlens
