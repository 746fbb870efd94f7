-- Does what a writer would, with the manual's keys where it has one, and notes what Neovim then shows.
local notes = {}
local function note(text)
  table.insert(notes, text)
end

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "gave up waiting for " .. what)
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "mx", false)
end

local function move_to(pattern)
  assert(vim.fn.search(pattern, "cw") > 0, "there is no " .. pattern)
end

local function ask(method, params)
  params = params or {}
  params.textDocument = { uri = vim.uri_from_bufnr(0) }
  local row, byte = unpack(vim.api.nvim_win_get_cursor(0))
  local before = vim.api.nvim_get_current_line():sub(1, byte)
  params.position = { line = row - 1, character = select(2, vim.str_utfindex(before)) }
  local _, answer = next(vim.lsp.buf_request_sync(0, method, params, 60000))
  return answer
end

local function note_diagnostic()
  await("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  note(found.code .. " on " .. vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col))
end

local function await_no_diagnostics()
  await("the diagnostics to go", function() return #vim.diagnostic.get(0) == 0 end)
end

local function session()
  vim.cmd("edit parts/guard.ink")
  note_diagnostic()

  vim.ui.select = function(actions, options, choose)
    note("fix: " .. options.format_item(actions[1]))
    choose(actions[1], 1)
  end
  move_to("gaurd")
  press("gra")
  await_no_diagnostics()

  move_to("alarm)")
  press("K")
  await("the hover", function() return #vim.api.nvim_list_wins() > 1 end)
  local window = vim.api.nvim_list_wins()[2]
  local hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false)
  note("hover ends: " .. vim.trim(hover[#hover]))
  vim.api.nvim_win_close(window, true)

  move_to("Halt")
  press("o🦉 é {ala}<Esc>")
  note_diagnostic()
  local completion = ask("textDocument/completion").result.items[1]
  vim.lsp.util.apply_text_edits({ completion.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
  note("completed: " .. vim.api.nvim_get_current_line())
  await_no_diagnostics()

  move_to("alarm)")
  local refused = ask("textDocument/rename", { newName = "guard" })
  note("refused: " .. (refused.error or refused.err).message)
  vim.ui.input = function(_, answer) answer("sirène") end
  press("grn")
  await("the rename", function() return vim.api.nvim_get_current_line():find("sirène") ~= nil end)

  -- Neovim holds back each buffer's changes for a moment, and until both are sent the new name is unknown.
  move_to("sirène)")
  for _ = 1, 60 do
    press("gd")
    if vim.wait(1000, function() return vim.fn.expand("%:t") == "vault.ink" end, 10) then
      break
    end
  end
  note("definition: " .. vim.api.nvim_get_current_line():sub(vim.fn.col(".")))
  vim.cmd("wall")

  vim.cmd("Translations fr.po")
  await("the lines to translate", function() return #vim.fn.getqflist() > 0 end)
  local line = vim.fn.getqflist()[1]
  note("to translate, on line " .. line.lnum .. ": " .. line.text)
end

local finished, failure = xpcall(session, debug.traceback)
if not finished then
  note(failure)
end
local file = assert(io.open("notes.txt", "w"))
file:write(table.concat(notes, "\n"), "\n")
file:close()
vim.cmd("qall!")
