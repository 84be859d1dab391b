#pragma once

#include "core/game/game.h"
#include "core/game/game_view.h"
#include "core/gamepack/model/pack_folder.h"
#include "core/operations/confined_folder.h"
#include "core/render/image_store.h"

class QFile;

namespace hexlens {

/// What whoever launches an agent's server decides, and no call can change.
struct AgentLimits {
    ConfinedFolder folder;
    QString side; ///< the only one that it may join
};

/// Something that a call says besides its answer.
struct Notice {
    enum class Kind : std::uint8_t { Remark, Warning, Damage };

    Kind kind;
    QString text;
};

struct PackAndGame {
    pack::PackFolder folder;
    Game game;
};

/// An operation's way to the files and to its caller. The command line's may touch any file, and an
/// agent's only those of one folder.
class Context {
public:
    Context() = default;
    virtual ~Context() = default;
    Q_DISABLE_COPY_MOVE(Context)

    virtual Viewpoint viewpoint() const = 0;
    /// Null for a person or a script.
    virtual const AgentLimits* agent() const { return nullptr; }
    virtual Progress progress() const { return {}; }
    /// Every warning passes here, whether the call succeeds or not.
    virtual void tell(const Notice& notice) = 0;

    /// It fills in where the module and the boards are.
    virtual Result<Game> open(OpenRequest request) = 0;
    /// Where VASL's boards are, for a call that names a board and no game. Empty if that is not known.
    virtual QString boardsFolder() const { return {}; }
    /// The pack of this module. With null, it is the pack for a call that names no game.
    virtual Result<pack::PackFolder> packFolder(const Module* module) = 0;
    /// For work on a pack. `named` is a module, a saved game or a pack, or is empty.
    virtual Result<PackAndGame> packAndGame(const QString& named);
    /// Fails if the pack is named or needed, and is not there. Otherwise a missing pack is an empty one.
    virtual Result<pack::Pack::Pointer> rules(const Module& module, bool isNeeded);
    virtual Result<QString> readText(const QString& name);
    /// For a file that may be too long for memory.
    virtual Result<std::shared_ptr<QFile>> openToRead(const QString& name);
    /// Writes text or a picture.
    virtual Result<void> writeResult(const QString& path, const QByteArray& bytes);
    /// Holds an interruption back until the work is done.
    virtual void uninterrupted(const std::function<void()>& work) { work(); }

    /// For each roll or draw of an agent, the positions that led to it. See `LineOfPlay`.
    QList<QStringList>& linesToChance() { return m_linesToChance; }

    /// The values of a module's preferences that a call begins with.
    virtual ModulePreferences preferences(const Module& module) const
    {
        return m_preferences.value(module.name());
    }
    /// They hold for as long as this context lives.
    void keepPreferences(const Module& module, const ModulePreferences& changed)
    {
        m_preferences[module.name()].insert(changed);
    }

    /// Says so if the pack's encoding had to be detected.
    void tellOfEncoding(const pack::PackFolder& folder);
    /// The true path of a file that is to be read. An agent's must have one of the suffixes.
    Result<QString> inputFile(const QString& name, const QStringList& suffixes) const;
    /// Kept from call to call, since a large map takes seconds to decode.
    ImageStore& images(const Module::Pointer& module);

protected:
    /// Tells of an encoding that had to be detected.
    Result<QString> textOf(const Result<QByteArray>& bytes, const QString& name);

private:
    QList<QStringList> m_linesToChance;
    QHash<QString, ModulePreferences> m_preferences;
    Module::Pointer m_pictured;
    std::unique_ptr<ImageStore> m_images;
};

} // namespace hexlens
