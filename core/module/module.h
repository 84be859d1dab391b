#pragma once

#include "core/module/board_layout.h"
#include "core/module/button_definition.h"
#include "core/module/extensions.h"
#include "core/module/global_properties.h"
#include "core/module/module_preferences.h"
#include "core/module/prototypes.h"
#include "core/module/translation.h"
#include "core/module/turn_track.h"
#include "core/vasl/boards/board_shelf.h"

#include <mutex>

namespace hexlens {

/// A game that is stored inside the module.
struct PredefinedSetup {
    QString name;
    QStringList menu; ///< the submenus that it stands in
    QString entry;    ///< empty if it starts a new game
};

/// What the module's designer chose under "Global options".
struct ModuleOptions {
    /// Whether others than its owner may unmask a piece.
    enum class Unmasking : std::uint8_t { Never, Always, AsOwnerAllows };

    bool chatIsHtml = false;
    OpenOption reportsMoves{};
    OpenOption sendingMarksMoved{};
    bool keepsLeadingZeros = false;
    Unmasking unmasking = Unmasking::Never;
    QString playerIdFormat{};
};

class Spotter;

/// A module with its extensions. Immutable, so games and threads share it.
///
/// The build file is one tree of `Element`s, with the extensions' parts put in. Each kind of component
/// has a struct whose `read` alone knows its attributes and their defaults, and other layers use
/// those. What opening a game needs (maps, properties, turn tracks, prototypes) is read at once, and the
/// rest when it is asked for. `root` is for those that describe the build file itself.
class Module {
public:
    using Pointer = std::shared_ptr<const Module>;

    /// Its translation is the one for the default locale.
    static Result<Pointer> load(const VassalFile& file, ImageSizer sizer, Diagnostics& diagnostics,
                                const QString& boardsFolder = {}, const QString& extensionsFolder = {},
                                std::shared_ptr<const Spotter> spotter = {});
    /// For a module that is being edited, and so differs from its file.
    static Pointer fromSource(const QString& path, ModuleSource source, ImageSizer sizer,
                              Diagnostics& diagnostics, const QString& boardsFolder,
                              std::shared_ptr<const Spotter> spotter);
    enum class OpenMaps : std::uint8_t { None, First };
    /// For a save whose module is missing: maps with no boards. Those that might be a hand count as private.
    static Pointer standIn(const QString& name, const QStringList& mapNames, OpenMaps open = OpenMaps::None);
    /// A stand-in for VASL, whose first map can still show its boards.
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
    QString vassalVersion() const { return root().value("VassalVersion"); }
    /// What formulas read as `ModuleName`, `ModuleVersion` and the like. None for any other name.
    std::optional<QString> describingProperty(const QString& name) const;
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
    const QList<TurnTrack>& turnTracks() const { return m_turnTracks; }
    const ModuleControls& controls() const;
    bool hasNotesWindow() const { return !root().descendants("NotesWindow").isEmpty(); }
    /// Whether it is VASL's module, with VASL's Java code.
    bool isVasl() const { return root().member("ASLCommandEncoder") != nullptr; }
    /// The Java classes of its own that its components name, each once.
    QStringList customClasses() const;
    const ModuleOptions& options() const { return m_options; }
    bool keepsLeadingZeros() const { return m_options.keepsLeadingZeros; }
    QList<PredefinedSetup> setups() const;
    /// With its submenus, as it is shown.
    QString titleOf(const PredefinedSetup& setup) const;

    std::optional<PieceSlot> pieceSlot(const QString& gpid) const;
    /// The slot that a trait names by the path of its component.
    std::optional<PieceSlot> pieceSlotAt(const QString& path) const;
    QList<PieceSlot> paletteSlots() const;
    QList<PieceSlot> allSlots() const { return PieceSlot::allBelow(root()); }

    const std::vector<MapDefinition>& maps() const { return m_maps; }
    const MapDefinition& map(MapIndex index) const { return m_maps[qToUnderlying(index)]; }
    /// By name, or by `Map<n>`.
    const MapDefinition* findMap(const QString& name) const;
    /// The map that holds the nth component of a kind, such as `LOS_Thread`, or the one of that name.
    const MapDefinition* mapWith(const char* kind, const QString& id) const;

    /// The one map that VASL's layout command lays out, or null.
    const MapDefinition* vaslMap() const;
    const BoardShelf& shelf() const { return m_shelf; }
    /// For double-blind play. Like the sizer it comes from a layer above, and may be null.
    const Spotter* spotter() const { return m_spotter.get(); }

    std::optional<QSize> imageSize(const QString& image) const;
    /// Measures the board's image, which takes a moment.
    std::shared_ptr<const Board> makeBoard(const Element& board) const;
    /// Null if the map has no board of that name.
    std::shared_ptr<const Board> makeBoard(const MapDefinition& map, const QString& board) const;

private:
    QString m_path;
    ModuleSource m_source;
    Translation m_translation;
    ImageSizer m_sizer;
    std::shared_ptr<const Spotter> m_spotter;
    BoardShelf m_shelf;
    TraitRegistry m_traits;
    Prototypes m_prototypes;
    std::vector<MapDefinition> m_maps;
    QHash<QString, MapIndex> m_mapsByName;
    GlobalProperties m_properties;
    QStringList m_sides;
    QHash<QString, const Element*> m_slots;
    QList<TurnTrack> m_turnTracks;
    ModuleOptions m_options;
    mutable std::once_flag m_controlsAreRead;
    mutable ModuleControls m_controls;
    mutable std::mutex m_sizesMutex;
    mutable QHash<QString, std::optional<QSize>>
        m_imageSizes; ///< each log of a series chooses its boards anew
};

} // namespace hexlens
