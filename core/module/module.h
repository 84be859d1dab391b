#pragma once

#include "core/boards/board_shelf.h"
#include "core/module/board_layout.h"
#include "core/module/extensions.h"
#include "core/module/global_properties.h"
#include "core/module/prototypes.h"
#include "core/module/translation.h"

namespace hexlens {

/// A game that is stored inside the module.
struct PredefinedSetup {
    QString name;
    QStringList menu; ///< the submenus that it stands in
    QString entry;    ///< empty if it starts a new game
};

/// A module with its extensions. Immutable, so games and threads share it.
class Module {
public:
    using Pointer = std::shared_ptr<const Module>;

    /// Its translation is the one for the default locale.
    static Result<Pointer> load(const VassalFile& file, ImageSizer sizer, Diagnostics& diagnostics,
                                const QString& boardsFolder = {});
    /// For a save whose module is missing: maps with no boards. Any but the first might be a hand,
    /// so they count as private.
    static Pointer standIn(const QString& name, const QStringList& mapNames);
    /// The same for VASL, whose first map can still show its boards.
    static Pointer vaslStandIn(const QString& name, const QStringList& mapNames, ImageSizer sizer,
                               const QString& boardsFolder);

    Module(QString path, ModuleSource source, ImageSizer sizer, const QString& boardsFolder = {},
           Translation translation = {});
    ~Module() = default;
    Q_DISABLE_COPY_MOVE(Module)

    const QString& path() const { return m_path; }
    bool isStandIn() const { return m_path.isEmpty(); }
    QString name() const { return root().value("name"); }
    QString version() const { return root().value("version"); }
    const Element& root() const { return m_source.root; }
    const Assets& assets() const { return m_source.assets; }
    /// The pictures and pages in the user's language. Nothing may be measured on them.
    const Assets& shownAssets() const { return m_translation.assets; }
    /// Empty while `Untranslated` is in force.
    const Glossary& glossary() const;
    const QList<Extension>& extensions() const { return m_source.extensions; }

    const TraitRegistry& traits() const { return m_traits; }
    const Prototypes& prototypes() const { return m_prototypes; }
    const GlobalProperties& properties() const { return m_properties; }
    /// `name`, `map/name` or `map/zone/name`.
    QString propertyKey(PropertyIndex index) const;
    const QStringList& sides() const { return m_sides; }
    const QList<const Element*>& turnTracks() const { return m_turnTracks; }
    bool keepsLeadingZeros() const { return m_keepsLeadingZeros; }
    /// An attribute of the module's global options.
    QString option(const char* name) const;
    QList<PredefinedSetup> setups() const;
    /// With its submenus, as it is shown.
    QString titleOf(const PredefinedSetup& setup) const;
    const Element* slotOf(const QString& gpid) const { return m_slots.value(gpid); }

    const std::vector<MapDefinition>& maps() const { return m_maps; }
    const MapDefinition& map(MapIndex index) const { return m_maps[qToUnderlying(index)]; }
    /// By name, or by `Map<n>`.
    const MapDefinition* findMap(const QString& name) const;
    /// The map that holds the nth component of a kind, such as `LOS_Thread`, or the one of that name.
    const MapDefinition* mapWith(const char* kind, const QString& id) const;

    /// The one map that VASL's layout command lays out, or null.
    const MapDefinition* vaslMap() const;
    const BoardShelf& shelf() const { return m_shelf; }

    std::optional<QSize> imageSize(const QString& image) const;
    /// Measures the board's image, which takes a moment.
    std::shared_ptr<const Board> makeBoard(const Element& board) const;

private:
    QString m_path;
    ModuleSource m_source;
    Translation m_translation;
    ImageSizer m_sizer;
    BoardShelf m_shelf;
    TraitRegistry m_traits;
    Prototypes m_prototypes;
    std::vector<MapDefinition> m_maps;
    QHash<QString, MapIndex> m_mapsByName;
    GlobalProperties m_properties;
    QStringList m_sides;
    QList<const Element*> m_turnTracks;
    QHash<QString, const Element*> m_slots;
    bool m_keepsLeadingZeros = false;
};

} // namespace hexlens
