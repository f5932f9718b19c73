#!/usr/bin/env node
import { load } from './chunks.ts';

load('./program.js');
