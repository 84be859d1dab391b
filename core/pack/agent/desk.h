#pragma once

#include "core/pack/agent/confined_folder.h"
#include "core/pack/model/pack_folder.h"
#include "core/pack/questions/question.h"
#include "core/render/image_store.h"

#include <QDateTime>

namespace hexlens::pack {

/// What whoever launches the server decides, and no tool call can change.
struct DeskSettings {
    Viewpoint viewpoint{};
    QString side{}; ///< that the agent may join as
    // From the folder, and inside it.
    QString module{}; ///< empty for its only module
    QString pack{};
    QString boards{};
};

/// An agent's way to its game. Nothing is looked for in the user's settings or in the folders around.
class Desk {
public:
    Desk(ConfinedFolder folder, DeskSettings settings)
        : m_folder(std::move(folder)), m_settings(std::move(settings))
    {
    }

    const ConfinedFolder& folder() const { return m_folder; }
    const DeskSettings& settings() const { return m_settings; }

    /// Kept until its file changes.
    Result<Module::Pointer> module();
    /// Of the module that was last asked for.
    ImageStore& images() const { return *m_images; }
    Result<PackFolder> packFolder() const;
    /// A save, a log, a folder of logs, or with no name the module.
    Result<Game> open(const QString& name, const QString& setup = {});
    /// By the arguments `file`, `setup` and `step`. Without a pack, it has an empty one.
    Result<Position> position(const Arguments& arguments);
    /// What is missing from the damaged games that were opened since the last call.
    QStringList takeDamageReports() { return std::exchange(m_damageReports, {}); }

private:
    Result<QString> modulePath() const;
    Result<QString> gamePath(const QString& name) const;

    ConfinedFolder m_folder;
    DeskSettings m_settings;
    Module::Pointer m_module;
    QDateTime m_moduleTime;
    std::unique_ptr<ImageStore> m_images;
    QStringList m_damageReports;
};

} // namespace hexlens::pack
