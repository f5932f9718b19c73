-- Edits the open script with Neovim's own LSP client, and prints what the editor saw as JSON. Runs on 0.7 and later.
local function session()
  local config = { name = 'pyne', cmd = { vim.env.PYNE_NODE, vim.env.PYNE_SERVER }, root_dir = vim.fn.getcwd() }
  local id = (vim.lsp.start or vim.lsp.start_client)(config)
  vim.lsp.buf_attach_client(0, id)
  local function await(what, test) assert(vim.wait(25000, test, 20), 'No ' .. what) end
  local function lines() return vim.api.nvim_buf_get_lines(0, 0, -1, true) end
  local seen = {}

  await('diagnostics', function() return #vim.diagnostic.get(0) > 0 end)
  local first = vim.diagnostic.get(0)[1]
  seen.marked = lines()[first.lnum + 1]:sub(first.col + 1, first.end_col)
  vim.api.nvim_buf_set_text(0, first.lnum, first.col, first.lnum, first.end_col, { 'close' })
  await('clean script', function() return #vim.diagnostic.get(0) == 0 end)

  vim.api.nvim_win_set_cursor(0, { 3, 1 })
  vim.lsp.buf.rename('values')
  await('rename', function() return lines()[3]:find('^values') ~= nil end)
  seen.renamed = lines()

  vim.api.nvim_buf_set_lines(0, -1, -1, true, { 'plot(values.' })
  local position = { line = #lines() - 1, character = 12 }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = position }
  local items = vim.lsp.buf_request_sync(0, 'textDocument/completion', params, 25000)[id].result.items
  seen.offered = vim.tbl_map(function(item) return item.label end, items)
  return seen
end

local ok, result = pcall(session)
io.stdout:write(vim.json.encode(ok and result or { error = result }))
vim.cmd('qall!')
